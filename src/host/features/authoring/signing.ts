import { DOMAINS } from '#core/domains/domains'
import { scanCase } from '#core/features/anonymize/case'
import { byWord } from '#core/features/anonymize/doubts'
import type { Scanner } from '#core/features/anonymize/finding'
import { glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { authoringPhrases as phrases } from '#core/features/authoring/authoring.phrases'
import { checkNumbers, isCalculated, numbersOf } from '#core/features/authoring/check-numbers'
import { commentsOn } from '#core/features/authoring/comments'
import { barTo } from '#core/features/authoring/permissions'
import { obstaclesOf, unfinishedParts } from '#core/features/authoring/readiness'
import { cosmeticBase, rivalsOf } from '#core/features/authoring/revisions'
import { clearedWordsIn } from '#core/journal/cleared-words'
import type { Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { isApproved, REVIEW_STEP, reviewOf, stepsOf } from '#core/model/review'
import { stampOf } from '#core/model/stamp'
import { wholePackOf } from '#core/model/whole-pack'
import type { AuthoringApi } from '#host/contract/authoring'
import type { Session } from '#host/storage/session'
import { caseIn, currentRevision, readableRevisions } from './reading'

type Signature = Parameters<AuthoringApi['sign']>[1]

function refuse(reason: Message | false | undefined) {
  if (reason) throw new Refusal(reason)
}

export async function signCase(session: Session, key: string, signature: Signature) {
  const scanner = await loadScanner()
  const { step } = signature
  const remark = signature.remark?.trim() || undefined
  const { member, ledger } = session
  const benchmark = session.benchmark()
  const entry = caseIn(session, key)
  refuse(signature.revision !== currentRevision(session, key) && phrases.changedMeanwhile)
  refuse(rivalsOf(ledger, key).length > 0 && phrases.inConflict)
  refuse(barTo(step, { pack: packOf(benchmark, entry), member, entry }))

  const base =
    step === 'cosmetic' ? cosmeticBase(entry, readableRevisions(session, entry)) : undefined
  if (step === 'cosmetic') refuse(!base && phrases.nothingCosmetic)
  if (step === 'changesRequested')
    refuse(!remark && commentsOn(entry).every(({ settled }) => settled) && phrases.sayWhatToChange)
  // A cosmetic signature that carries no approval only keeps responses and scorings current.
  else if (!base || isApproved(reviewOf({ ...base.content, notes: entry.notes })))
    refuse(obstacleTo(step, session, entry, scanner))

  const turn = (stepsOf(entry).at(-1)?.value.turn ?? -1) + 1
  const value = { step, turn, on: stampOf(entry), sameAs: base && stampOf(base.content), remark }
  await session.note(REVIEW_STEP, value, key)
}

function obstacleTo(
  step: Signature['step'],
  session: Session,
  entry: BenchmarkCase,
  scanner: Scanner,
) {
  const benchmark = session.benchmark()
  const pack = wholePackOf(benchmark, entry)
  const numbers = checkNumbers(
    DOMAINS,
    pack,
    numbersOf(pack, entry.document),
    entry.details.numbers,
  )
  if (step === 'frozen' && isCalculated(DOMAINS, pack, entry) && !reviewOf(entry).calculationsBy)
    return phrases.calculationsPending
  // The author answers for these words, perhaps in a workspace of their own, so only sending asks.
  const cleared = step === 'submitted' ? clearedWordsIn(session.ledger) : undefined
  const scan = scanCase(scanner, entry, glossaryOf(benchmark), cleared)
  return obstaclesOf({
    unfinished: unfinishedParts(pack, entry),
    openFindings: scan.open.length,
    doubtfulWords: byWord(scan.doubtful).length,
    numbers,
  })[0]?.message
}
