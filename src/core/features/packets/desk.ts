import { assign, ASSIGNMENT } from '#core/journal/assignments'
import { EDITION } from '#core/journal/editions'
import { ATTACHMENT, PACK, PACK_KEY, RESPONSE, SCORING, scoringChange } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { change, type Change } from '#core/journal/record'
import { sameContent } from '#core/lib/text/fingerprint'
import { promptPath } from '#core/model/edition-prompt'
import type { Desk } from './packet.schema'
import { isOwnScoringKey } from './selection'

/** What makes a member's workspace match a desk. Their own scorings are never touched. */
export function deskChanges(ledger: Ledger, id: string, desk: Desk): Change[] {
  const wanted = [
    change(PACK, PACK_KEY, desk.pack),
    ...(desk.editions ?? []).map(({ version, pack }) => change(EDITION, version, { pack })),
    ...(desk.prompts ?? []).map(({ version, text }) =>
      change(ATTACHMENT, promptPath(version), { path: promptPath(version), text }),
    ),
    change(MEMBER, id, { id, roles: desk.roles, families: desk.families }),
    ...desk.work.flatMap(({ responseKey, caseKey, task, answer, reviews = [] }) => [
      change(RESPONSE, responseKey, { caseKey, answer }),
      ...reviews.map((review) => scoringChange(responseKey, review)),
      assign({ responseKey, member: id, task }),
    ]),
  ]
  const named = new Set(wanted.map(({ kind, key }) => `${kind.name} ${key}`))
  const withdrawn = [ASSIGNMENT, SCORING, RESPONSE].flatMap((kind: Change['kind']) =>
    ledger
      .all(kind)
      .filter(([key]) => !named.has(`${kind.name} ${key}`))
      .map(([key]) => ({ kind, key, body: null })),
  )
  return [...wanted, ...withdrawn].filter(
    ({ kind, key, body }) =>
      !(kind.name === SCORING.name && isOwnScoringKey(key, { id })) &&
      !sameContent(ledger.get(kind, key), body),
  )
}
