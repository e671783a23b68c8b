import { ClipboardCheck } from '@lucide/vue'
import type { GradingSummary } from '#core/features/grading/summary'
import { sumOf } from '#core/lib/collections'
import { message, type Phrase } from '#core/lib/text/message'
import { useAmendments } from '#app/features/packets/amendments'
import { amendmentPhrases } from '#app/features/packets/amendments.phrases'
import type { Screen } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { gradingHelp as help } from './help.phrases'
import { keyPhrases as keys } from './keys.phrases'
import { gradingTasks as phrases } from './tasks.phrases'

const DESK = '/grading/desk'

export const screen: Screen = {
  name: phrases.name,
  icon: ClipboardCheck,
  group: 'work',
  order: 20,
  roles: ['reviewer', 'committee'],
  routes: [
    {
      path: '/grading',
      component: () => import('./GradingScreen.vue'),
      children: [
        { path: 'desk', component: () => import('./desk/DeskScreen.vue') },
        { path: ':tab?', component: () => import('./GradingTabs.vue') },
      ],
    },
  ],
  help: {
    about: help.about,
    steps: [help.read, help.score, help.fails, help.submit, help.sendBack],
    terms: [terms.gold, terms.automaticFail, terms.verdict, terms.blind],
  },
  keys: [
    {
      title: keys.group,
      rows: [
        { keys: ['0–9'], does: keys.digits },
        { keys: ['Enter'], does: keys.enter },
        { keys: ['↑', '↓'], does: keys.arrows },
        { keys: ['Space'], does: keys.scroll },
        { keys: ['Esc'], does: keys.escape },
        { keys: ['←', '→'], does: keys.sentences },
        { keys: ['Q'], does: keys.quote },
        { keys: ['F'], does: keys.fails },
        { keys: ['O'], does: keys.omission },
        { keys: ['V', 'G'], does: keys.gold },
        { keys: ['U', 'X'], does: keys.flags },
        { keys: ['N', 'P'], does: keys.skipBack },
        { keys: ['Ctrl+Enter'], does: keys.submit },
      ],
      note: keys.hints,
    },
  ],
  commands: [
    { name: help.gradeNext, to: DESK },
    { name: help.settle, to: '/grading/disagreements', roles: ['committee'] },
    { name: help.seeFlags, to: '/grading/flags', roles: ['committee'] },
    { name: help.seeTeam, to: '/grading/team', roles: ['committee'] },
  ],
  tasks(rows) {
    const task = (phrase: Phrase, to: string, countIn: (summary: GradingSummary) => number) => {
      const count = sumOf(rows, ({ grading }) => countIn(grading))
      return { count, text: message(phrase, { count }), to }
    }
    const amended = useAmendments().keys.size
    return [
      task(phrases.calibrate, DESK, ({ pending }) => pending.calibrate),
      task(phrases.arbitrate, DESK, ({ pending }) => pending.arbitrate),
      task(phrases.review, DESK, ({ pending }) => pending.review),
      {
        count: amended,
        text: message(amendmentPhrases.amendments, { count: amended }),
        to: '/grading',
      },
      task(phrases.disputes, '/grading/disagreements', ({ disputes }) => disputes),
      task(phrases.flags, '/grading/flags', ({ flags }) => flags),
    ]
  },
}
