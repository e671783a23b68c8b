import { isHiddenFrom } from '#core/features/grading/visibility'
import { placedWork } from '#core/features/grading/work'
import type { Draft } from '#core/features/releases/draft'
import { partOf, type Part } from '#core/features/releases/preview/parts'
import { readableFile } from '#core/features/releases/preview/readable'
import { releasePhrases as phrases } from '#core/features/releases/releases.phrases'
import { groupBy, oncePerObject } from '#core/lib/collections'
import type { Language } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Page, PreviewedFile, ReleaseRequest, Stretch } from '#host/contract/releases'
import { beforeResponses } from '#host/features/grading/looking'
import type { Session } from '#host/storage/session'

/** Files that say nothing of which model wrote what, or of how it was scored. */
const BLIND = /^(?:README\.md|(?:cases|harness|system|osmark)\/)/
const MOST_SHOWN = 100_000

export interface Previewed {
  request: ReleaseRequest
  draft: Draft
  digest: string
}

/** Only the last preview is kept, and only for as long as the member's session lives. */
export const previews = new WeakMap<Session, Previewed>()

export function previewedAs(session: Session, digest: string): Previewed {
  const previewed = previews.get(session)
  if (previewed?.digest !== digest) throw new Refusal(phrases.changedMeanwhile)
  return previewed
}

/** The report's web page comes before its tables: it is what most readers will open. */
const pathsByPart = oncePerObject(({ files }: Draft) => {
  const paths = [...files.keys()].sort()
  const isPage = (path: string) => path.startsWith('agreement/') && path.endsWith('.html')
  return groupBy([...paths.filter(isPage), ...paths.filter((path) => !isPage(path))], partOf)
})

export function previewPaths(
  session: Session,
  digest: string,
  part: Part,
  search: string,
  { from, size }: Stretch,
): Page<string> {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean)
  const paths = (pathsByPart(previewedAs(session, digest).draft).get(part) ?? []).filter((path) =>
    words.every((word) => path.toLowerCase().includes(word)),
  )
  return { items: paths.slice(from, from + size), total: paths.length }
}

const isGrading = oncePerObject((session: Session) =>
  oncePerObject((benchmark: Benchmark) =>
    placedWork(benchmark.cases).some((one) => isHiddenFrom(benchmark, one, session)),
  ),
)

export async function previewFile(
  session: Session,
  digest: string,
  path: string,
  language: Language,
): Promise<PreviewedFile> {
  if (!BLIND.test(path) && isGrading(session)(session.benchmark()))
    throw new Refusal(phrases.stillGrading)
  const { files, edition } = previewedAs(session, digest).draft
  if (path.startsWith('responses/')) await beforeResponses(session, { version: edition.version })
  const text = files.get(path) ?? ''
  if (path.endsWith('.html')) return { path, text, isCut: false, blocks: [] }
  const isCut = text.length > MOST_SHOWN
  const start = isCut ? text.slice(0, MOST_SHOWN) : text
  const read = path.endsWith('.csv') ? start : text
  return {
    path,
    text: start,
    isCut,
    blocks: readableFile(path, read, edition.pack, language),
  }
}
