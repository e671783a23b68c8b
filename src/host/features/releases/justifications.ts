import { historyIn } from '#core/features/anonymize/leaks/former-names'
import { Secrets } from '#core/features/anonymize/leaks/secrets'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { markedScoring, type MarkedScoring } from '#core/features/releases/justifications'
import { releasePhrases } from '#core/features/releases/releases.phrases'
import { NOTE, noteChange } from '#core/journal/kinds'
import { change, type JournalRecord } from '#core/journal/record'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import { approvalsOf, justificationsFingerprint, PUBLICATION_APPROVAL } from '#core/model/approvals'
import type { BenchmarkResponse } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import type { Page, Stretch } from '#host/contract/releases'
import type { Session } from '#host/storage/session'
import { memberNames } from './records'

const lastSecrets = new WeakMap<Session, { version: string; size: number; secrets: Secrets }>()

/** Gathering every gold takes a while, and approving a justification changes none. */
function secretsOf(session: Session, version: string) {
  const { ledger } = session
  const held = lastSecrets.get(session)
  const isApproval = ({ kind, key }: JournalRecord) =>
    kind === NOTE.name && ledger.history(NOTE, key)[0]?.body?.topic === PUBLICATION_APPROVAL.name
  if (held?.version === version && ledger.since(held.size).every(isApproval)) return held.secrets
  const benchmark = session.benchmark()
  const released = benchmark.cases.filter((one) => !one.heldOut && one.version === version)
  const secrets = new Secrets(benchmark, released, memberNames(session), historyIn(ledger))
  lastSecrets.set(session, { version, size: ledger.size, secrets })
  return secrets
}

/** It reads what the member may see, which leaves out the responses that they have yet to grade. */
export function justificationsOf(
  session: Session,
  caseKey: string,
  { from, size }: Stretch,
): Page<MarkedScoring> {
  const benchmark = session.benchmark()
  const { cases } = benchmark
  const entry = cases.find(({ key }) => key === caseKey)
  const seen = session.visible().cases.find(({ key }) => key === caseKey)
  if (!entry || !seen) return { items: [], total: 0 }
  const pack = packOf(benchmark, entry)
  const modelOf = ({ provenance }: BenchmarkResponse) => provenance?.subject_id ?? ''
  const all = seen.responses
    .flatMap((response) => response.scorings.map((scoring) => ({ response, scoring })))
    .sort(
      (a, b) =>
        Number(a.scoring.byJudge) - Number(b.scoring.byJudge) ||
        compareText(modelOf(a.response), modelOf(b.response)) ||
        compareText(a.scoring.form.reviewer_id, b.scoring.form.reviewer_id),
    )
  const secrets = secretsOf(session, entry.version)
  const items = all
    .slice(from, from + size)
    .map(({ response, scoring }) => markedScoring(pack, secrets, { entry, response }, scoring))
  return { items, total: all.length }
}

export async function setApproved(
  session: Session,
  { responseKey: about, rater, on }: Pick<MarkedScoring, 'responseKey' | 'rater' | 'on'>,
  approved: boolean,
): Promise<void> {
  const response = responsesByKey(session.visible()).get(about)?.response
  const form = response?.scorings.find((one) => one.form.reviewer_id === rater)?.form
  if (!response || !form || justificationsFingerprint(form) !== on)
    throw new Refusal(releasePhrases.amendedMeanwhile)
  await session.commit(
    approved
      ? [noteChange(PUBLICATION_APPROVAL, { rater, on }, { author: session.member.id, about })]
      : approvalsOf(response, form).map((key) => change(NOTE, key, null)),
  )
}
