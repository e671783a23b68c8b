import type { Help, KeyGroup } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { caseKeys, caseTerms, listHelp, readingHelp, writingHelp } from './help.phrases'

export const HELP = {
  list: {
    about: listHelp.about,
    steps: [listHelp.start, listHelp.review, listHelp.coverage],
    terms: [terms.case, terms.gold, caseTerms.heldOut, caseTerms.stale],
  },
  writing: {
    about: writingHelp.about,
    steps: [
      writingHelp.tell,
      writingHelp.anonymize,
      writingHelp.gold,
      writingHelp.rules,
      writingHelp.send,
    ],
    terms: [
      terms.gold,
      terms.identifier,
      caseTerms.keyTerms,
      terms.automaticFail,
      caseTerms.bounds,
      caseTerms.heldOut,
    ],
  },
  reading: {
    about: readingHelp.about,
    steps: [readingHelp.read, readingHelp.comment, readingHelp.sign],
    terms: [terms.gold, terms.automaticFail, caseTerms.experts, caseTerms.stale],
  },
} satisfies Record<string, Help>

export const KEYS: KeyGroup[] = [
  {
    title: caseKeys.editor,
    rows: [
      { keys: ['F6'], does: caseKeys.pane },
      { keys: ['F8'], does: caseKeys.obstacle },
      { keys: ['F9'], does: caseKeys.replace },
      { keys: ['Shift+F9'], does: caseKeys.hide },
      { keys: ['Enter', 'Delete'], does: caseKeys.doubtful },
      { keys: ['Enter'], does: caseKeys.nextBox },
      { keys: ['Ctrl+Alt+M'], does: caseKeys.comment },
      { keys: ['Ctrl+Enter'], does: caseKeys.post },
      { keys: ['Ctrl+Z', 'Ctrl+Y'], does: caseKeys.undo },
    ],
  },
  {
    title: caseKeys.table,
    rows: [
      { keys: ['Enter', '↑', '↓'], does: caseKeys.row },
      { keys: ['Alt+↑', 'Alt+↓'], does: caseKeys.moveRow },
      { keys: ['Esc'], does: caseKeys.tools },
      { keys: ['Ctrl+Enter'], does: caseKeys.leave },
    ],
  },
]
