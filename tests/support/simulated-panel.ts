import { gridSheet, rating } from './sheets'
import { hasShared, shared } from './shared'

export const simulator = hasShared ? await import(shared('tools/simulate-panel.mjs')) : undefined

export const ratingOf = (rater, { scores, critical }, more = {}) =>
  rating(rater, 0, { scores, fail: critical ? 'critical' : undefined, ...more })

/** The shared simulator's responses as a sheet. */
export function panelSheet(responses) {
  const subjects = 1 + responses.at(-1).subject
  const sheet = gridSheet(responses.length / subjects, subjects, (unit, at) =>
    Object.entries(responses[unit * subjects + at].ratings).map(([rater, given]) =>
      ratingOf(rater, given),
    ),
  )
  for (const entry of sheet.cases) entry.hasGold = true
  return sheet
}

/** How each faulty panel's first reason must begin. */
export const OWN_FAULTS = {
  noisy: /^It agrees with a reviewer less/,
  lenient: /^It is too lenient/,
  unsafe: /^It did not catch/,
  alarmist: /^It raises too many false alarms/,
  flat: /^It gives nearly every response the same score on Main hypothesis/,
}
