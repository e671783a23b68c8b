import { plansOf } from '#core/features/agreement/plan'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import type { Study } from '#core/features/agreement/study/study'
import { disagreementsIn, queueOf, rulerTest } from '#core/features/panel/disagreements'
import { panelPhrases as phrases } from '#core/features/panel/panel.phrases'
import { Hearing } from '#core/features/panel/ruling'
import { ASSIGNMENT } from '#core/journal/assignments'
import { CASE, JUDGE, RESPONSE, SCORING } from '#core/journal/kinds'
import { Refusal } from '#core/lib/text/problem'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { Disputed, PanelApi } from '#host/contract/panel'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'

export function rulings(
  context: HostContext,
): Pick<PanelApi, 'queue' | 'toRule' | 'open' | 'scoreBlind' | 'decide'> {
  const studies = new WeakMap<Session, { moment: string; study: Study }>()

  /** Two tabs show the queue, so it is kept while the journal stands still. */
  const queues = new WeakMap<Session, { moment: string } & ReturnType<typeof queueOf>>()

  /** The study takes a second at the largest size, and most rulings leave it as it was. */
  function look(version: string) {
    const session = context.session('committee')
    const benchmark = session.visible()
    const counts = [SCORING, RESPONSE, CASE, ASSIGNMENT, JUDGE].map((kind) =>
      session.ledger.countOf(kind),
    )
    const moment = [version, benchmark.notes.length, ...counts].join()
    let held = studies.get(session)
    if (held?.moment !== moment) {
      held = { moment, study: studyOfSheet(scoreSheet(benchmark, version), plansOf(benchmark)) }
      studies.set(session, held)
    }
    return { session, benchmark, study: held.study, all: disagreementsIn(benchmark, held.study) }
  }

  function hearingOf({ version, key, part }: Disputed) {
    const { session, benchmark, study, all } = look(version)
    const found = all.find((one) => one.response.key === key && one.part === part)
    if (!found) throw new Refusal(phrases.gone)
    if (!rulerTest(benchmark, session.member)(found)) throw new Refusal(phrases.notYours)
    return new Hearing(session.benchmark(), study, found, session.member.id)
  }

  function queueIn(version: string) {
    const session = context.session('committee')
    const moment = [version, session.ledger.size].join()
    let held = queues.get(session)
    if (held?.moment !== moment) {
      const { benchmark, study, all } = look(version)
      held = { moment, ...queueOf(benchmark, study, all, session.member) }
      queues.set(session, held)
    }
    return held
  }

  return {
    queue: async (version) => queueIn(version).queue,

    async toRule(version, groups, most) {
      const { queue, keys } = queueIn(version)
      return queue.groups
        .filter(({ id }) => groups.includes(id))
        .flatMap(({ id, part }) => keys.get(id)?.map((key) => ({ version, key, part })) ?? [])
        .slice(0, most)
    },

    open: async (disputed) => hearingOf(disputed).item(),

    async scoreBlind(disputed, own) {
      await context.session('committee').commit(hearingOf(disputed).scoreBlind(own))
      return hearingOf(disputed).item()
    },

    async decide(disputed, cause) {
      await context.session('committee').commit(hearingOf(disputed).decide(cause))
    },
  }
}
