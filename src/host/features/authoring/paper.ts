import { scanCase } from '#core/features/anonymize/case'
import { glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { paperOf } from '#core/features/paper/paper'
import { clearedWordsIn } from '#core/journal/cleared-words'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { contentOfCase } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { isHandedIn, reviewOf } from '#core/model/review'
import type { PaperRequest } from '#host/contract/authoring'
import { refuseIfPublished } from '#host/storage/disk/published'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import type { Session } from '#host/storage/session'
import { caseIn } from './reading'

const WRITERS = {
  docx: async () => (await import('#core/features/paper/docx')).paperDocx,
  pdf: async () => (await import('#core/features/paper/pdf')).paperPdf,
}

export async function savePaper(
  session: Session,
  key: string,
  request: PaperRequest,
): Promise<string> {
  const { folder, format, withGold, language } = request
  const benchmark = session.benchmark()
  const entry = caseIn(session, key)
  refuseIfUnsettled(session.ledger, [entry])
  // Its copy in another edition has the same text.
  const heldOut = benchmark.cases.some(
    (it) => it.heldOut && it.document.case_id === entry.document.case_id,
  )
  // Its author has answered for the doubtful words of a case that is handed in.
  const cleared = isHandedIn(reviewOf(entry)) ? undefined : clearedWordsIn(session.ledger)
  const scan = scanCase(await loadScanner(), entry, glossaryOf(benchmark), cleared)
  const hasNames = scan.open.length > 0 || !!scan.doubtful?.length
  const paper = paperOf(
    packOf(benchmark, entry),
    { ...contentOfCase(entry), heldOut },
    { language, withGold, hasNames },
  )
  const path = refuseIfPublished(unusedPath(folder, `${paper.fileName}.${format}`))
  const write = await WRITERS[format]()
  await writeAtomically(path, await write(paper))
  return path
}
