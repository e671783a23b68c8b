import { Redaction } from '#core/features/packets/redaction'
import type { Session } from '#host/storage/session'

/** Finding names takes the scanner's word lists, so only the committee's side loads them. */
export async function redactionIn(session: Session): Promise<Redaction> {
  const { nameFinder } = await import('#core/features/anonymize/leaks/name-finder')
  const benchmark = session.benchmark()
  return new Redaction(benchmark, nameFinder(session.ledger, benchmark))
}
