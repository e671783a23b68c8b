import { originOf } from '#core/features/judges/endpoint'
import { MODEL_KEY } from '#core/features/judges/kinds'
import type { Ledger } from '#core/journal/ledger'
import { change, type Change } from '#core/journal/record'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { ModelName } from '#host/contract/judges'

// A key is kept under its server's origin and its model. Osmark 0.1.0 kept one under the origin
// alone, and that one serves every model there that has none of its own.

const nameOf = (origin: string, { role, id }: ModelName) => `${origin} ${role} ${id}`

export function savedKeys(ledger: Ledger): { name: string; origin: string; secret: string }[] {
  return ledger
    .all(MODEL_KEY)
    .map(([name, { secret }]) => ({ name, origin: name.replace(/ .*/s, ''), secret }))
}

/** The app reads no key from the environment: an imported entry could name any variable. */
export function keyOf(
  ledger: Ledger,
  endpoint: Pick<Endpoint, 'base_url'>,
  model: ModelName,
): string | undefined {
  const origin = originOf(endpoint)
  return (ledger.get(MODEL_KEY, nameOf(origin, model)) ?? ledger.get(MODEL_KEY, origin))?.secret
}

/** What a model gets if no key is typed for it. Of two accounts, neither is chosen for it. */
export function keyToLend(ledger: Ledger, origin: string): string | undefined {
  const there = savedKeys(ledger).filter((saved) => saved.origin === origin)
  const [only, ...others] = new Set(there.map(({ secret }) => secret))
  return ledger.get(MODEL_KEY, origin)?.secret ?? (others.length ? undefined : only)
}

/** The key of a model whose form holds `typed`. */
export function keyFromForm(
  ledger: Ledger,
  endpoint: Endpoint,
  model: ModelName,
  typed: string,
): string | undefined {
  return typed.trim() || keyOf(ledger, endpoint, model) || keyToLend(ledger, originOf(endpoint))
}

export function keyChanges(
  ledger: Ledger,
  endpoint: Endpoint,
  model: ModelName,
  typed: string,
): Change[] {
  const secret = keyFromForm(ledger, endpoint, model, typed)
  if (!secret || secret === keyOf(ledger, endpoint, model)) return []
  return [change(MODEL_KEY, nameOf(originOf(endpoint), model), { secret })]
}

export function forgetKeys(ledger: Ledger, origin: string): Change[] {
  return savedKeys(ledger)
    .filter((saved) => saved.origin === origin)
    .map(({ name }) => change(MODEL_KEY, name, null))
}
