import type { Tally } from '#core/features/packets/tally'
import type { Phrase } from '#core/lib/text/message'
import type { IndexRow } from '#core/views/index-rows'
import { common } from '#app/ui/common.phrases'
import { receiptSteps } from './feedback-counts.phrases'
import { packets } from './packets.phrases'

/** The desk, starting at a scoring that has come back. */
export const RECHECK_DESK = '/grading/desk?recheck'

interface Step {
  to: string
  name: Phrase
  came: (keyof Tally)[]
  /** Whether a case has something to show there. */
  waitsIn: (row: IndexRow) => unknown
}

/** What is to be read goes before what is to be done, and the queue is on the same screen. */
const STEPS: Step[] = [
  {
    to: '/grading',
    name: receiptSteps.feedback,
    came: ['answers', 'rulings', 'references'],
    waitsIn: ({ grading }) => grading.answers + grading.rulings + grading.references,
  },
  {
    to: '/grading/desk',
    name: common.startGrading,
    came: ['tasks'],
    waitsIn: ({ grading }) => Object.values(grading.pending).some(Boolean),
  },
  {
    to: RECHECK_DESK,
    name: receiptSteps.recheck,
    came: ['rechecks'],
    waitsIn: ({ grading }) => grading.rechecks,
  },
  {
    to: '/grading/disagreements',
    name: packets.seeDisagreements,
    came: ['scorings'],
    waitsIn: ({ grading }) => grading.disputes,
  },
  {
    to: '/grading/flags',
    name: receiptSteps.flags,
    came: ['flags'],
    waitsIn: ({ grading }) => grading.flags,
  },
  {
    to: '/cases',
    name: packets.seeCases,
    came: ['cases', 'comments', 'signatures', 'evidence'],
    waitsIn: ({ authoring }) => authoring.readable,
  },
]

/** Where to go after a packet, and in which edition: the `chosen` one if it has any of that. */
export function stepAfter(
  tally: Tally,
  rows: IndexRow[],
  chosen: string,
): (Pick<Step, 'to' | 'name'> & { version: string }) | undefined {
  return STEPS.flatMap(({ to, name, came, waitsIn }) => {
    if (!came.some((what) => tally[what])) return []
    const versions = rows.filter(waitsIn).map(({ sheet }) => sheet.version)
    const version = versions.includes(chosen) ? chosen : versions.at(-1)
    return version ? { to, name, version } : []
  })[0]
}
