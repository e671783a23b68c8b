import { originOf } from '#core/features/judges/endpoint'
import { MODEL_KEY } from '#core/features/judges/kinds'
import { change, type Change } from '#core/journal/record'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { ModelName } from '#host/contract/judges'
import type { Session } from '#host/storage/session'

// A key is kept under its server's origin and its model. Osmark 0.1.0 kept one under the origin
// alone, and that one serves every model there that has none of its own.

const nameOf = (origin: string, { role, id }: ModelName) => `${origin} ${role} ${id}`

const originIn = (name: string) => name.replace(/ .*/s, '')

/** `secret` is missing while its file is: in a restored workspace, or on its way from another laptop. */
export function savedKeys({ ledger, secrets }: Session) {
  return ledger
    .all(MODEL_KEY)
    .map(([name]) => ({ name, origin: originIn(name), secret: secrets.of(name) }))
}

/** The app reads no key from the environment: an imported entry could name any variable. */
export function keyOf(
  session: Session,
  endpoint: Pick<Endpoint, 'base_url'>,
  model: ModelName,
): string | undefined {
  const origin = originOf(endpoint)
  return session.secrets.of(nameOf(origin, model)) ?? session.secrets.of(origin)
}

/** What a model gets if no key is typed for it. Of two accounts, neither is chosen for it. */
export function keyToLend(session: Session, origin: string): string | undefined {
  const there = savedKeys(session).filter((saved) => saved.origin === origin)
  const [only, ...others] = new Set(there.map(({ secret }) => secret))
  return session.secrets.of(origin) ?? (others.length ? undefined : only)
}

/** The key of a model whose form holds `typed`. */
export function keyFromForm(
  session: Session,
  endpoint: Endpoint,
  model: ModelName,
  typed: string,
): string | undefined {
  return typed.trim() || keyOf(session, endpoint, model) || keyToLend(session, originOf(endpoint))
}

export function keyChanges(
  session: Session,
  endpoint: Endpoint,
  model: ModelName,
  typed: string,
): Change[] {
  const secret = keyFromForm(session, endpoint, model, typed)
  if (!secret || secret === keyOf(session, endpoint, model)) return []
  return [change(MODEL_KEY, nameOf(originOf(endpoint), model), { secret })]
}

/** Deletes a server's keys from the workspace and from every copy within reach. */
export async function forgetKeys(session: Session, origin: string): Promise<void> {
  const there = savedKeys(session).filter((saved) => saved.origin === origin)
  await session.commit(there.map(({ name }) => change(MODEL_KEY, name, null)))
  await session.secrets.settle(session.backups.folders, { everywhere: true })
}
