import { CASE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { areaOf, PAGE_SIZE, type Action, type Area } from './actions'
import type { ActivityEvent } from './activity-event'
import { commitsOf, type Commit } from './commits'
import { eventsOf, routineAreaOf } from './events'

export interface ActivityQuery {
  member?: string
  area?: Area
  /** Instants in UTC: from the first, and before the second. */
  since?: string
  before?: string
  /** From 0, for the newest. */
  page: number
}

/** What one member did of one kind, without a pause. */
export interface ActivityEntry {
  member: string
  action: Action
  first: string
  last: string
  count: number
  /** The cases, members or releases that it was done to. */
  names: string[]
  tally?: ActivityEvent['tally']
}

export interface ActivityPage {
  entries: ActivityEntry[]
  hasOlder: boolean
}

export interface Onlooker {
  id: string
  /** The keys of the cases whose responses this member must not know about yet. */
  blindTo: Set<string>
}

const PAUSE_MS = 30 * 60_000

type Stretch = Omit<ActivityEntry, 'names'> & { startsAt: number; events: ActivityEvent[] }

const remembered = new WeakMap<Commit, ActivityEvent[]>()

/** Who did what, newest first. The journal is read backwards, only as far as the page needs. */
export function activityOf(ledger: Ledger, query: ActivityQuery, onlooker: Onlooker): ActivityPage {
  const end = (query.page + 1) * PAGE_SIZE
  const stretches: Stretch[] = []
  const open = new Map<string, Stretch>()
  let earliestShown = Infinity

  for (const commit of commitsFor(ledger, query)) {
    const { author: member, at } = commit
    const time = Date.parse(at)
    if (stretches.length > end && earliestShown - time > PAUSE_MS) break
    for (const event of eventsFor(commit, ledger)) {
      const { action, tally } = event
      if (query.area && areaOf(action) !== query.area) continue
      if (member !== onlooker.id && isWithheld(event, onlooker)) continue

      const name = `${member} ${action}`
      let stretch = open.get(name)
      if (!stretch || tally || stretch.startsAt - time > PAUSE_MS) {
        stretch = {
          member,
          action,
          tally,
          first: at,
          last: at,
          count: 0,
          startsAt: time,
          events: [],
        }
        stretches.push(stretch)
        open.set(name, stretch)
      }
      stretch.first = at
      stretch.startsAt = time
      stretch.count = stretch.events.push(event)
      if (stretches.length <= end || stretches.lastIndexOf(stretch) < end) earliestShown = time
    }
  }
  return {
    entries: stretches
      .slice(end - PAGE_SIZE, end)
      .map(({ startsAt, events, ...entry }) => ({ ...entry, names: namesOf(events, ledger) })),
    hasOlder: stretches.length > end,
  }
}

function* commitsFor(ledger: Ledger, { member, area, since, before }: ActivityQuery) {
  for (const commit of commitsOf(ledger).toReversed()) {
    if (since && commit.at < since) return
    if ((before && commit.at >= before) || (member && commit.author !== member)) continue
    if (!area || (routineAreaOf(commit.records) ?? area) === area) yield commit
  }
}

function eventsFor(commit: Commit, ledger: Ledger) {
  const known = remembered.get(commit)
  if (known) return known
  const events = eventsOf(commit.records, ledger)
  // Only large commits are worth it. A small one may also name a response that is yet to arrive.
  if (commit.records.length > PAGE_SIZE) remembered.set(commit, events)
  return events
}

/** Left out whole, and not just unnamed: that a colleague flagged a response is itself a hint. */
function isWithheld({ onResponse, caseKey }: ActivityEvent, { blindTo }: Onlooker) {
  return !!onResponse && blindTo.size > 0 && (!caseKey || blindTo.has(caseKey))
}

function namesOf(events: ActivityEvent[], ledger: Ledger) {
  const names = new Set<string | undefined>()
  const keys = new Set<string>()
  for (const { name, caseKey } of events) {
    if (name) names.add(name)
    else if (caseKey) keys.add(caseKey)
  }
  for (const key of keys) names.add(ledger.last(CASE, key)?.document.case_id)
  return [...names].filter((name) => name !== undefined).sort()
}
