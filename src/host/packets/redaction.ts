import { Redaction } from '#core/packets/redaction'
import type { Session } from '#host/workspace/session'

/** Finding names takes the scanner's word lists, so only the committee's side loads them. */
export async function redactionIn(session: Session): Promise<Redaction> {
  const { nameFinder } = await import('#core/packets/name-finder')
  const benchmark = session.benchmark()
  return new Redaction(benchmark, nameFinder(session.ledger, benchmark))
}
