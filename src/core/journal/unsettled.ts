import { Refusal } from '#core/lib/text/problem'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { ATTACHMENT, JUDGE, NOTE, PACK, SUBJECT } from './kinds'
import type { Ledger } from './ledger'
import type { Kind } from './record'
import { workspacePhrases as phrases } from './workspace.phrases'

const OF_EVERYTHING: Kind[] = [PACK, SUBJECT, JUDGE, ATTACHMENT]

/** The key of the case, response, edition or member that it concerns, unless it concerns them all. */
export function subjectOf(ledger: Ledger, kind: Kind, key: string): string | undefined {
  if (kind === NOTE) return ledger.get(NOTE, key)?.about
  return OF_EVERYTHING.includes(kind) ? undefined : key
}

/** Comes before these cases leave, so that nothing leaves that two laptops disagree on. */
export function refuseIfUnsettled(ledger: Ledger, cases: BenchmarkCase[], to?: string): void {
  const unsettled = ledger.unsettled()
  if (unsettled.length === 0) return
  const leaving = new Set([
    undefined,
    to,
    ...cases.flatMap(({ key, version, responses }) => [
      key,
      version,
      ...responses.map(({ key }) => key),
    ]),
  ])
  const count = unsettled.filter(({ kind, key }) =>
    leaving.has(subjectOf(ledger, kind, key)),
  ).length
  if (count) throw new Refusal(phrases.unsettled, { count })
}
