import { isLoopback } from '#core/features/anonymize/gate'
import { originOf } from '#core/features/judges/endpoint'
import { MODEL_CONSENT } from '#core/features/judges/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Server } from '#host/contract/judges'
import type { Session } from '#host/storage/session'
import { keyToLend, savedKeys } from './keys'

export function serverAt(session: Session, origin: string): Server {
  return {
    origin,
    isLocal: isLoopback(origin),
    hasKey: savedKeys(session).some((saved) => saved.origin === origin && saved.secret),
    lendsKey: !!keyToLend(session, origin),
    consent: session.ledger.get(MODEL_CONSENT, origin),
  }
}

export function knownServers(session: Session): Server[] {
  const origins = [
    ...session.ledger.all(MODEL_CONSENT).map(([origin]) => origin),
    ...savedKeys(session).map(({ origin }) => origin),
  ]
  return [...new Set(origins)].map((origin) => serverAt(session, origin))
}

export function trustedHostOf(ledger: Ledger, endpoint: Endpoint): string | undefined {
  return ledger.get(MODEL_CONSENT, originOf(endpoint)) && new URL(endpoint.base_url).host
}
