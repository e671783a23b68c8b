import type { ActivityEntry } from '#core/features/activity/activity'
import { COMMITTEE } from '#core/journal/links'
import { date, dateTime, listOf, t, time } from '#app/ui/language'
import { activity, events } from './activity.phrases'

const MOST_NAMED = 4

export function sentenceOf(entry: ActivityEntry): string {
  const names = listOf(namesIn(entry)) || t(activity.unknown)
  return t(events[entry.action], { count: entry.count, names })
}

function namesIn({ names, tally }: ActivityEntry) {
  if (tally)
    return (['cases', 'responses', 'scorings'] as const)
      .filter((kind) => tally[kind])
      .map((kind) => t(activity[kind], { count: tally[kind] }))
  const said = names.map((name) => (name === COMMITTEE ? t(activity.committee) : name))
  if (said.length <= MOST_NAMED) return said
  const named = said.slice(0, MOST_NAMED - 1)
  return [...named, t(activity.others, { count: said.length - named.length })]
}

export function periodOf({ first, last }: ActivityEntry): string {
  if (date(first) !== date(last)) return `${dateTime(first)} – ${dateTime(last)}`
  return time(first) === time(last) ? dateTime(last) : `${dateTime(first)}–${time(last)}`
}
