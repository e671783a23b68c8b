import { expect, test } from 'vitest'
import { editionPath } from '#core/views/edition-path'
import { nextSteps } from '#app/features/home/next-steps'

test.each([
  ['committee', false, ['import', 'team', 'write']],
  ['committee', true, ['packet']],
  ['author', false, ['write']],
  ['reviewer', false, []],
  ['reviewer', true, ['packet']],
])('with no path to follow, Home suggests to %s, remote: %s', (role, isRemote, steps) => {
  expect(nextSteps({ id: 'R01', roles: [role] }, isRemote)).toEqual(steps)
})

const NONE = { responses: 0, unseen: 0, unscored: 0, judged: 0, later: 0 }
const WRITTEN = { ...NONE, cases: 2, approved: 2, disputes: 0, flags: 0, unassigned: 0 }
const SCORED = { ...WRITTEN, responses: 8 }
const JUDGED = { ...SCORED, judged: 8 }
const FROZEN = { isFrozen: true }

test.each([
  ['approve', { ...WRITTEN, approved: 1 }, {}, []],
  ['collect', WRITTEN, {}, ['cases']],
  ['assign', { ...SCORED, unscored: 8, unassigned: 8 }, {}, ['cases', 'responses']],
  ['awaitReviews', { ...WRITTEN, unseen: 8 }, {}, ['cases', 'responses']],
  ['settle', { ...SCORED, disputes: 1, flags: 1 }, {}, ['cases', 'responses']],
  ['publish', SCORED, {}, ['cases', 'responses', 'reviews']],
  ['validate', JUDGED, { panel: { answer: 'no' } }, ['cases', 'responses', 'reviews']],
  ['publish', JUDGED, { panel: { answer: 'yes' } }, ['cases', 'responses', 'reviews', 'panel']],
  ['publishLater', { ...SCORED, later: 4 }, FROZEN, ['cases', 'responses', 'reviews']],
  ['addModel', SCORED, FROZEN, ['cases', 'responses', 'reviews', 'release']],
])('an edition’s next step is to %s', (next, progress, standing, done) => {
  expect(editionPath(progress, standing)).toMatchObject({ next, done })
})
