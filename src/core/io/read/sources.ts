import { groupBy } from '#core/lib/collections'
import { isContainedPath } from '#core/lib/formats/files'
import { Packed } from '#core/lib/packed'
import { cleanText, composed } from '#core/lib/text/decode'
import { compareText } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import { benchmarkPhrases } from '#core/model/benchmark.phrases'
import { placeFor, placesIn, strayIn, type FolderPlace } from '#core/model/layout'
import { listing } from './warnings'

/** A folder or a zip. */
export interface Source {
  /** As the user named it. */
  name: string
  paths: string[]
  /**
   * Gives bytes, which the next call may overwrite, or text that is clean already. Throws a
   * `Refusal` when the file cannot be had.
   */
  read(path: string): Uint8Array | string
  /** Says which files will be read next, and in what order. An empty list ends that. */
  expect?(paths: string[]): void
}

/** A file that has a place in the layout. There can be 100,000, so they share their places. */
export class PlacedFile {
  /** From the benchmark's root, without any wrapping folder. */
  readonly path: string

  constructor(
    readonly source: Source,
    readonly sourcePath: string,
    readonly place: FolderPlace,
    isPlain: boolean,
  ) {
    this.path = isPlain ? sourcePath : place.path + composed(nameOf(sourcePath))
  }

  /** The source's name and the path within it, for messages. */
  get name(): string {
    return `${this.source.name}/${this.sourcePath}`
  }

  get version(): string {
    return this.place.version
  }

  text(): string {
    const content = this.source.read(this.sourcePath)
    return typeof content === 'string' ? content : cleanText(content)
  }
}

/** Long text that was left in its file. */
export class InFile<Value, Summary> extends Packed<Value, Summary> {
  constructor(
    private readonly file: PlacedFile,
    summary: Summary,
    private readonly read: (file: PlacedFile) => Value,
  ) {
    super(summary)
  }

  load(): Value {
    return this.read(this.file)
  }
}

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1)

/** Lays sources over each other: one file per path, in path order. */
export function overlay(sources: Source[], problems: Problem[]): PlacedFile[] {
  const found = sources.map((source) => {
    const files = benchmarkFilesOf(source)
    problems.push(...strays(source, files))
    if (files.length === 0)
      problems.push({
        severity: 'error',
        file: source.name,
        message: benchmarkPhrases.nothingFound,
      })
    return files
  })
  const sorted = new Array<PlacedFile>()
    .concat(...found)
    .sort((a, b) => compareText(a.path, b.path))

  return sorted.filter((file, at) => {
    // Two runs of one judge have files of the same names. Their takers compare those of one run.
    if (file.place.folder === 'judging' || file.place.kind === 'scoringDetails') return true
    if (sorted[at - 1]?.path === file.path) return false
    for (let other = sorted[++at]; other?.path === file.path; other = sorted[++at]) {
      if (sameText(other, file)) continue
      const reason = message(benchmarkPhrases.twoFiles, { other: file.name })
      problems.push({ severity: 'error', file: other.name, message: reason })
      return false
    }
    return true
  })
}

/** A gold saved as `.md.txt`, or a scoring outside its model's folder, would go missing unseen. */
function strays({ name, paths }: Source, placed: PlacedFile[]): Problem[] {
  if (placed.length === paths.length) return []
  const depth = placed[0]?.place.depth ?? 0
  const taken = new Set(placed.map((file) => file.sourcePath))
  const others = paths.filter((path) => !taken.has(path)).sort(compareText)
  return [...groupBy(others, (path) => strayIn(path, depth))].flatMap(([folder, files]) =>
    folder
      ? listing(benchmarkPhrases.strayFiles, files).map((one) => ({ ...one, file: name }))
      : [],
  )
}

function sameText(a: PlacedFile, b: PlacedFile) {
  try {
    return a.text().trim() === b.text().trim()
  } catch {
    return false
  }
}

const PLAIN_NAME = /^[\w .+@-]+$/

function benchmarkFilesOf(source: Source): PlacedFile[] {
  const placed: PlacedFile[] = []
  let folder = ''
  let places: FolderPlace[] = []
  let isAtRoot = false
  for (const path of source.paths) {
    const name = nameOf(path)
    // A folder's files come together, so the layout is matched once for all of them.
    if (path.slice(0, -name.length) !== folder) {
      folder = path.slice(0, -name.length)
      places = placesIn(folder).filter((place) => isContainedPath(place.path.slice(0, -1)))
      isAtRoot = places.every((place) => place.path === folder)
    }
    const place = placeFor(name, places)
    const isPlain = PLAIN_NAME.test(name)
    if (place && (isPlain || isContainedPath(name)))
      placed.push(new PlacedFile(source, path, place, isPlain && isAtRoot))
  }
  // A zip may wrap the benchmark in a folder. Copies nested deeper, such as old releases, are not it.
  const depth = placed.reduce((least, { place }) => Math.min(least, place.depth), Infinity)
  return placed.filter(({ place }) => place.depth === depth)
}
