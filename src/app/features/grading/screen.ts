import { ClipboardCheck } from '@lucide/vue'
import type { FeedbackKind } from '#core/features/grading/feedback'
import type { GradingSummary } from '#core/features/grading/summary'
import { sumOf } from '#core/lib/collections'
import { useAmendments } from '#app/features/packets/amendments'
import { amendmentPhrases } from '#app/features/packets/amendments.phrases'
import { feedbackCounts } from '#app/features/packets/feedback-counts.phrases'
import { RECHECK_DESK } from '#app/features/packets/step-after'
import { todo, type Screen } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { gradingHelp as help } from './help.phrases'
import { keyPhrases as keys } from './keys.phrases'
import { gradingTasks as phrases } from './tasks.phrases'

const DESK = '/grading/desk'

export const screen: Screen = {
  name: phrases.name,
  icon: ClipboardCheck,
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
        { keys: ['S'], does: keys.confirm },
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
    const pending = (task: keyof GradingSummary['pending']) =>
      sumOf(rows, ({ grading }) => grading.pending[task])
    const back = (what: FeedbackKind | 'rechecks', to: string) =>
      todo(
        feedbackCounts[what],
        sumOf(rows, ({ grading }) => grading[what]),
        to,
      )
    const disputes = sumOf(rows, ({ grading }) => grading.disputes)
    const flags = sumOf(rows, ({ grading }) => grading.flags)
    return [
      todo(phrases.calibrate, pending('calibrate'), DESK),
      todo(phrases.arbitrate, pending('arbitrate'), DESK),
      todo(phrases.review, pending('review'), DESK),
      back('rechecks', RECHECK_DESK),
      back('answers', '/grading'),
      back('rulings', '/grading'),
      back('references', '/grading'),
      todo(amendmentPhrases.amendments, useAmendments().keys.size, '/grading'),
      todo(phrases.disputes, disputes, '/grading/disagreements'),
      todo(phrases.flags, flags, '/grading/flags'),
    ]
  },
}
