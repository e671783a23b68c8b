import { assign, ASSIGNMENT, taskOf } from '#core/journal/assignments'
import { EDITION } from '#core/journal/editions'
import {
  ATTACHMENT,
  NOTE,
  PACK,
  PACK_KEY,
  RESPONSE,
  SCORING,
  scoringChange,
} from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { COMMITTEE, LINK } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import { change, type Change } from '#core/journal/record'
import { sameContent } from '#core/lib/text/fingerprint'
import { promptPath } from '#core/model/edition-prompt'
import type { Desk, SentTask } from './packet.schema'
import { isOwnScoringKey } from './selection'
import { TASK } from './tasks'

export interface Delivery {
  desk: Desk
  /** Format 1 has none, and its desk is the whole truth. */
  tasks?: SentTask[]
  /** A remote member of the committee wrote it, from what they are allowed to hold. */
  isPartial?: boolean
}

/** What makes a member's workspace match a desk, once its tasks are in. Their own work is never touched. */
export function deskChanges(
  ledger: Ledger,
  id: string,
  { desk, tasks, isPartial }: Delivery,
): Change[] {
  const told = new Set(tasks?.map((task) => task.id))
  /** Whether its writer knew all that this member knows of a task. */
  function speaksFor(responseKey: string) {
    const heads = ledger.heads(TASK, responseKey)
    return !tasks || (!isPartial && heads.length > 0 && heads.every((head) => told.has(head.id)))
  }
  const given = (responseKey: string) => ledger.get(TASK, responseKey)
  const work = desk.work.filter(
    ({ responseKey, task }) =>
      speaksFor(responseKey) ||
      (given(responseKey)?.task === task && !taskOf(ledger, responseKey, id)),
  )
  const wanted = [
    ...settingChanges(ledger, id, desk).filter(
      ({ kind, key }) => !isPartial || !ledger.get(kind, key),
    ),
    ...work.flatMap(({ responseKey, caseKey, task, answer, reviews = [], withdrawn }) => [
      change(RESPONSE, responseKey, { caseKey, answer }),
      ...reviews.map((review) => scoringChange(responseKey, review)),
      ...(withdrawn ? [] : [assign({ responseKey, member: id, task })]),
    ]),
  ]

  const named = new Set(wanted.map(({ kind, key }) => `${kind.name} ${key}`))
  const inHand = new Set(work.map(({ responseKey }) => responseKey))
  const isOver = (responseKey: string) =>
    speaksFor(responseKey) || (!!given(responseKey) && !given(responseKey)?.task)
  const worked = new Set([
    ...ledger
      .all(SCORING)
      .flatMap(([key, { responseKey }]) => (isOwnScoringKey(key, { id }) ? responseKey : [])),
    ...ledger.all(NOTE).flatMap(([, { author, about }]) => (author === id && about) || []),
  ])
  const mayGo = (responseKey: string) =>
    isOver(responseKey) && (inHand.has(responseKey) || !worked.has(responseKey))
  const withdrawn = [
    ...ledger
      .all(ASSIGNMENT)
      .flatMap(([key, body]) => (isOver(body.responseKey) ? change(ASSIGNMENT, key, null) : [])),
    ...ledger
      .all(SCORING)
      .flatMap(([key, body]) => (mayGo(body.responseKey) ? change(SCORING, key, null) : [])),
    ...ledger.all(RESPONSE).flatMap(([key]) => (mayGo(key) ? change(RESPONSE, key, null) : [])),
  ].filter(({ kind, key }) => !named.has(`${kind.name} ${key}`))
  return [...wanted, ...withdrawn].filter(
    ({ kind, key, body }) =>
      !(kind.name === SCORING.name && isOwnScoringKey(key, { id })) &&
      !sameContent(ledger.get(kind, key), body),
  )
}

function settingChanges(ledger: Ledger, id: string, { signers, ...desk }: Desk): Change[] {
  const link = ledger.get(LINK, COMMITTEE)
  return [
    change(PACK, PACK_KEY, desk.pack),
    ...(desk.editions ?? []).map(({ version, pack }) => change(EDITION, version, { pack })),
    ...(desk.prompts ?? []).map(({ version, text }) =>
      change(ATTACHMENT, promptPath(version), { path: promptPath(version), text }),
    ),
    change(MEMBER, id, { id, roles: desk.roles, families: desk.families }),
    ...(link ? [change(LINK, COMMITTEE, { ...link, signers })] : []),
  ]
}
