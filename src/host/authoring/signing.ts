import { scanCase } from '#core/anonymize/case'
import type { Scanner } from '#core/anonymize/finding'
import { glossaryOf } from '#core/anonymize/glossary'
import { loadScanner } from '#core/anonymize/load'
import { commentsOn } from '#core/authoring/comments'
import { barTo } from '#core/authoring/permissions'
import { isCalculated, obstaclesOf, unfinishedParts } from '#core/authoring/readiness'
import { isApproved, REVIEW_STEP, reviewOf, stepsOf } from '#core/authoring/review'
import { cosmeticBase, rivalsOf } from '#core/authoring/revisions'
import { stampOf } from '#core/authoring/stamp'
import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { authoringPhrases as phrases } from '#core/locales/authoring'
import { checkNumbers } from '#core/plant/check-numbers'
import { numbersOf } from '#core/plant/plant'
import type { Message } from '#core/text/message'
import { Refusal } from '#core/text/problem'
import { noteChange } from '#core/workspace/kinds'
import type { AuthoringApi } from '#host/contract/authoring'
import type { Session } from '#host/workspace/session'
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
  refuse(barTo(step, { pack: benchmark.pack, member, entry }))

  const base =
    step === 'cosmetic' ? cosmeticBase(entry, readableRevisions(session, entry)) : undefined
  if (step === 'cosmetic') refuse(!base && phrases.nothingCosmetic)
  if (step === 'changesRequested')
    refuse(!remark && commentsOn(entry).every(({ settled }) => settled) && phrases.sayWhatToChange)
  // A cosmetic signature that carries no approval only keeps responses and scorings current.
  else if (!base || isApproved(reviewOf({ ...base.content, notes: entry.notes })))
    refuse(obstacleTo(step, benchmark, entry, scanner))

  const turn = (stepsOf(entry).at(-1)?.value.turn ?? -1) + 1
  const value = { step, turn, on: stampOf(entry), sameAs: base && stampOf(base.content), remark }
  await session.commit([noteChange(REVIEW_STEP, value, { author: member.id, about: key })])
}

function obstacleTo(
  step: Signature['step'],
  benchmark: Benchmark,
  entry: BenchmarkCase,
  scanner: Scanner,
) {
  const numbers = checkNumbers(numbersOf(entry.document), entry.details.numbers)
  if (step === 'frozen' && isCalculated(entry) && !reviewOf(entry).calculationsBy)
    return phrases.calculationsPending
  return obstaclesOf({
    unfinished: unfinishedParts(benchmark.pack, entry),
    openFindings: scanCase(scanner, entry, glossaryOf(benchmark)).open.length,
    numbers,
  })[0]?.message
}
