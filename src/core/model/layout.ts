import { groupBy } from '#core/lib/collections'
import { composed } from '#core/lib/text/decode'
import { foldName } from '#core/lib/text/fold'

const V = '(?<version>v\\d+\\.\\d+)'
const JSON_FILE = /^.+\.json$/i
const MARKDOWN = /^(?!readme\.md).+\.md$/i
const REGISTRY = /^registry\.ya?ml$/i

/** Where each kind of file lives: its folder, and its name there. */
const PLACES = [
  ['pack', 'osmark', /^pack\.json$/i],
  ['edition', 'osmark/editions', /^v\d+\.\d+\.json$/i],
  ['subjects', 'subjects', REGISTRY],
  ['judges', 'judges', REGISTRY],
  ['case', `(?<folder>cases|held_out)/${V}`, MARKDOWN],
  ['gold', `golds/${V}`, MARKDOWN],
  ['response', `responses/${V}/[^/]+`, JSON_FILE],
  ['scoring', `(?<folder>scoring|reviews|judging|osmark/other_runs)/${V}/[^/]+`, JSON_FILE],
  ['failedCall', `responses/${V}/[^/]+/_errors`, /^.+\.txt$/i],
  ['results', 'results', /^(?:per_run|metrics_per_subject|metrics_per_family)\.csv$/i],
  ['caseSidecar', `osmark/cases/${V}`, JSON_FILE],
  ['scoringDetails', `osmark/details/${V}/[^/]+`, JSON_FILE],
  ['notes', 'osmark', /^notes\.json$/i],
  ['audit', `osmark/audits/${V}`, JSON_FILE],
  ['unfinished', 'osmark', /^unfinished\.json$/i],
  ['idealResponse', `ideal_responses/${V}`, JSON_FILE],
  ['prompt', `system/prompts/${V}`, /^prompt[ _-]template\.md$/i],
  ['attachment', 'subjects', /^endpoints\.ya?ml$/i],
  ['attachment', 'results', /^operational_.+\.csv$/i],
  ['attachment', 'system/schemas/[^/]+', JSON_FILE],
] as const

export type FileKind = (typeof PLACES)[number][0]

const PATTERNS = PLACES.map(([kind, folder, names]) => ({
  kind,
  pattern: new RegExp(`(?:^|/)(?<path>${folder}/)$`),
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
export interface FolderPlace extends Place {
  names: RegExp
}

/** `v1.0` for `V1.0`, `v 1,0` or `1.0`. */
export function normalVersion(typed: string): string | undefined {
  const [, major, minor = '0'] =
    /^v? ?(\d+)(?:[.,_](\d+))?$/i.exec(typed.normalize('NFKC').trim()) ?? []
  return major && `v${major}.${minor}`
}

const FOLDER_NAMES = new Map(
  PLACES.flatMap(([, folder]) => folder.replace(/<\w+>/g, '').match(/[a-z_]{4,}/g) ?? []).map(
    (name) => [foldName(name), name],
  ),
)

/** One of the layout's folders in its own spelling: `held_out` for `Held out`. */
function normalFolder(typed: string) {
  const version = /^\s*v.*[.,_]/i.test(typed) ? normalVersion(typed) : undefined
  // `_cases` and `cases-` are how people set a folder aside.
  const isName = /^\s*(_errors|\p{L}+([\s_-]+\p{L}+)?)\s*$/iu.test(composed(typed))
  const name = isName ? FOLDER_NAMES.get(foldName(typed)) : undefined
  return version ?? name ?? typed
}

/** The levels that the layout has of its own, if a path goes through one of its folders. */
export function levelsOfLayout(path: string): number {
  const isInside = path.split('/').some((name) => FOLDER_NAMES.has(foldName(name)))
  return isInside ? Math.max(...PLACES.map(([, folder]) => folder.split(/(?<!\^)\//).length)) : 0
}

/** What a folder may hold. Its path ends in a slash. */
export function placesIn(typed: string): FolderPlace[] {
  if (LITTER.test(typed)) return []
  const folder = typed.split('/').map(normalFolder).join('/')
  return PATTERNS.flatMap(({ kind, pattern, names }) => {
    const groups = pattern.exec(folder)?.groups
    if (!groups?.path) return []
    return {
      kind,
      names,
      path: composed(groups.path),
      depth: folder.slice(0, -groups.path.length).split('/').length - 1,
      version: groups.version ?? '',
      folder: groups.folder ?? '',
    }
  })
}

export function placeFor(name: string, places: FolderPlace[]): FolderPlace | undefined {
  if (name.startsWith('.') || name.startsWith('~$')) return undefined
  return places.find(({ names }) => names.test(name))
}

const WORK_FOLDERS = ['cases', 'held_out', 'golds', 'responses', 'scoring', 'reviews', 'judging']
const NO_WORK = /(?:^|\/)(?:readme[^/]*|thumbs\.db|desktop\.ini|icon\r|[^/]*~|_[^/]*\/.*)$/i

/** The folder of experts' work that a file with no place is in, `depth` wrapping folders down. */
export function strayIn(path: string, depth: number): string | undefined {
  const [folder = '', ...rest] = path.split('/').slice(depth)
  const isWork = rest.length > 0 && WORK_FOLDERS.includes(normalFolder(folder))
  return isWork && !LITTER.test(path) && !NO_WORK.test(rest.join('/')) ? folder : undefined
}

export function placeOf(path: string): Place | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1)
  const place = placeFor(name, placesIn(path.slice(0, -name.length)))
  return place && { ...place, path: place.path + composed(name) }
}

/** The kind that `placeOf` would give, for many paths: each folder is looked at once. */
export function kindFinder(): (path: string) => FileKind | undefined {
  const folders = new Map<string, FolderPlace[]>()
  return (path) => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1)
    if (!folders.has(folder)) folders.set(folder, placesIn(folder))
    return placeFor(path.slice(folder.length), folders.get(folder) ?? [])?.kind
  }
}

/** The paths that are of calls that gave no answer, by subject. */
export function failedCallsOf(paths: string[]): Map<string, string[]> {
  const failed = paths.filter((path) => placeOf(path)?.kind === 'failedCall')
  return groupBy(failed, (path) => path.split('/')[2] ?? '')
}
