import { expect, test } from 'vitest'
import { nextSteps } from '#app/features/home/next-steps'

const EMPTY = { cases: 0, responses: 0, scored: 0, doubleScored: 0, judged: 0 }
const ANSWERED = { ...EMPTY, cases: 2, responses: 8 }
const DONE = { ...ANSWERED, scored: 8, doubleScored: 8, judged: 8 }

test.each([
  ['committee', EMPTY, {}, ['import', 'team', 'write']],
  ['committee', { ...EMPTY, cases: 2 }, {}, ['import', 'team', 'collect']],
  ['committee', { ...EMPTY, cases: 2 }, { hasHidden: true }, ['team']],
  ['committee', ANSWERED, {}, ['team', 'assign', 'panel']],
  ['committee', DONE, {}, ['panel', 'results', 'release']],
  ['author', DONE, {}, ['write']],
  ['reviewer', ANSWERED, {}, []],
  ['reviewer', EMPTY, { isRemote: true }, ['packet']],
])('Home suggests to %s, at %j and %j', (role, progress, standing, steps) => {
  expect(nextSteps({ id: 'R01', roles: [role] }, progress, standing)).toEqual(steps)
})
