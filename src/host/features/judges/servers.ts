import { isLoopback } from '#core/features/anonymize/gate'
import { originOf } from '#core/features/judges/endpoint'
import { MODEL_CONSENT } from '#core/features/judges/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Server } from '#host/contract/judges'
import { keyToLend, savedKeys } from './keys'

export function serverAt(ledger: Ledger, origin: string): Server {
  return {
    origin,
    isLocal: isLoopback(origin),
    hasKey: savedKeys(ledger).some((saved) => saved.origin === origin),
    lendsKey: !!keyToLend(ledger, origin),
    consent: ledger.get(MODEL_CONSENT, origin),
  }
}

export function knownServers(ledger: Ledger): Server[] {
  const origins = [
    ...ledger.all(MODEL_CONSENT).map(([origin]) => origin),
    ...savedKeys(ledger).map(({ origin }) => origin),
  ]
  return [...new Set(origins)].map((origin) => serverAt(ledger, origin))
}

export function trustedHostOf(ledger: Ledger, endpoint: Endpoint): string | undefined {
  return ledger.get(MODEL_CONSENT, originOf(endpoint)) && new URL(endpoint.base_url).host
}
