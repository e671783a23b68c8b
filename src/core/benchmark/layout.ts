import { groupBy } from '#core/collections'
import { composed } from '#core/text/decode'

const V = '(?<version>v\\d+\\.\\d+)'
const JSON_FILE = /^.+\.json$/i
const MARKDOWN = /^(?!readme\.md).+\.md$/i
const REGISTRY = /^registry\.ya?ml$/i

/** Where each kind of file lives: its folder, and its name there. Any other file is ignored. */
const PLACES = [
  ['pack', 'osmark', /^pack\.json$/i],
  ['subjects', 'subjects', REGISTRY],
  ['judges', 'judges', REGISTRY],
  ['case', `(?<folder>cases|held_out)/${V}`, MARKDOWN],
  ['gold', `golds/${V}`, MARKDOWN],
  ['response', `responses/${V}/[^/]+`, JSON_FILE],
  ['scoring', `(?<folder>scoring|reviews|judging)/${V}/[^/]+`, JSON_FILE],
  ['failedCall', `responses/${V}/[^/]+/_errors`, /^.+\.txt$/i],
  ['results', 'results', /^(?:per_run|metrics_per_subject|metrics_per_family)\.csv$/i],
  ['caseSidecar', `osmark/cases/${V}`, JSON_FILE],
  ['scoringDetails', `osmark/details/${V}/[^/]+`, JSON_FILE],
  ['notes', 'osmark', /^notes\.json$/i],
  ['unfinished', 'osmark', /^unfinished\.json$/i],
  ['idealResponse', `ideal_responses/${V}`, JSON_FILE],
  ['attachment', 'subjects', /^endpoints\.ya?ml$/i],
  ['attachment', 'results', /^operational_.+\.csv$/i],
  ['attachment', 'system/schemas/[^/]+', JSON_FILE],
] as const

export type FileKind = (typeof PLACES)[number][0]

const PATTERNS = PLACES.map(([kind, folder, names]) => ({
  kind,
  pattern: new RegExp(`(?:^|/)(?<path>${folder}/)$`, 'i'),
  names,
}))

// What macOS, Office and editors leave beside real files.
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.|~\$)/

export interface Place {
  kind: FileKind
  /** From the benchmark's root, without any wrapping folder. */
  path: string
  /** How many wrapping folders there were. */
  depth: number
  version: string
  folder: string
}

/** The place of one kind of file in one folder, whose `path` ends in a slash. */
export interface Shelf extends Place {
  names: RegExp
}

/** What a folder may hold. Its path ends in a slash. */
export function shelvesIn(folder: string): Shelf[] {
  if (LITTER.test(folder)) return []
  return PATTERNS.flatMap(({ kind, pattern, names }) => {
    const groups = pattern.exec(folder)?.groups
    if (!groups?.path) return []
    return {
      kind,
      names,
      path: composed(groups.path),
      depth: folder.slice(0, -groups.path.length).split('/').length - 1,
      version: groups.version?.toLowerCase() ?? '',
      folder: groups.folder?.toLowerCase() ?? '',
    }
  })
}

export function shelfFor(name: string, shelves: Shelf[]): Shelf | undefined {
  if (name.startsWith('.') || name.startsWith('~$')) return undefined
  return shelves.find(({ names }) => names.test(name))
}

export function placeOf(path: string): Place | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1)
  const shelf = shelfFor(name, shelvesIn(path.slice(0, -name.length)))
  return shelf && { ...shelf, path: shelf.path + composed(name) }
}

/** The paths that are of calls that gave no answer, by subject. */
export function failedCallsOf(paths: string[]): Map<string, string[]> {
  const failed = paths.filter((path) => placeOf(path)?.kind === 'failedCall')
  return groupBy(failed, (path) => path.split('/')[2] ?? '')
}
