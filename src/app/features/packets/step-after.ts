import type { Tally } from '#core/features/packets/tally'
import type { Phrase } from '#core/lib/text/message'
import type { IndexRow } from '#core/views/index-rows'
import { casePath } from '#app/shell/links'
import { common } from '#app/ui/common.phrases'
import { receiptSteps } from './feedback-counts.phrases'
import { packets } from './packets.phrases'

/** The desk, starting at a scoring that has come back. */
export const RECHECK_DESK = '/grading/desk?recheck'

interface Step {
  /** It may go by the one case that has something to show. */
  to: string | ((only?: IndexRow) => string)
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
    to: (only) => (only ? casePath(only.key) : '/cases?show=waiting'),
    name: receiptSteps.review,
    came: ['cases', 'signatures'],
    waitsIn: ({ authoring }) => authoring.awaits === 'approval',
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
): { to: string; name: Phrase; version: string } | undefined {
  return STEPS.flatMap(({ to, name, came, waitsIn }) => {
    if (!came.some((what) => tally[what])) return []
    const waiting = rows.filter(waitsIn)
    const versions = waiting.map(({ sheet }) => sheet.version)
    const version = versions.includes(chosen) ? chosen : versions.at(-1)
    if (!version) return []
    const only = waiting.length === 1 ? waiting[0] : undefined
    return { to: typeof to === 'string' ? to : to(only), name, version }
  })[0]
}
