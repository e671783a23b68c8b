import { placedResponses } from '#core/features/grading/work'
import { ROW_NOTE } from '#core/features/releases/row-notes'
import { historyOf } from '#core/features/releases/site/history'
import { ruleName } from '#core/features/results/failures'
import { appealsIn, mayDecide } from '#core/features/submissions/appeals'
import { lastDayToAppeal } from '#core/features/submissions/deadlines'
import { countBy } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { failId } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { bareScores } from '#core/model/long-text'
import { notesOn } from '#core/model/notes'
import { countedOf, type Placed } from '#core/scoring/counted'
import type { AppealView, ModelHistory, ModelInEdition } from '#host/contract/models'
import type { Session } from '#host/storage/session'
import { releasesOfEdition } from './standing'

export function historyOfModel(
  session: Session,
  { version, subject }: ModelInEdition,
): ModelHistory {
  const benchmark = session.visible()
  const pack = packOf(benchmark, { version })
  const cases = benchmark.cases.filter((entry) => entry.version === version && !entry.heldOut)
  const isOwn = ({ response }: Placed) => response.provenance?.subject_id === subject
  const releases = releasesOfEdition(session, version)
  const notes = notesOn(benchmark, ROW_NOTE).map(({ value }) => value.payload)
  const versions = new Set(
    releases.flatMap(({ statement }) =>
      statement.results.flatMap((row) => (row.subject === subject ? row.subject_version : [])),
    ),
  )
  const events = [...versions]
    .flatMap((subject_version) => historyOf({ subject, subject_version }, releases, notes))
    .map(({ release: { statement, payloadSha256: hash, at, adopted }, ...event }) => ({
      ...{ ...event, release: statement.release, hash, canNote: !adopted },
      at: 'note' in event ? event.note.at : at,
    }))
  const published = events
    .flatMap((event) => ('result' in event ? event.at : []))
    .sort()
    .at(-1)
  const own = placedResponses(cases).filter(isOwn)
  const runs = countBy(own, ({ entry }) => entry)

  const appeals = appealsIn(cases)
    .filter(isOwn)
    .map((found): AppealView => {
      const { entry, response, appeal, decisions } = found
      const form = countedOf(pack, found)?.scoring?.form
      return {
        ...{
          ...appeal.value,
          key: appeal.key,
          responseKey: response.key,
          caseId: entry.document.case_id,
        },
        decisions: decisions.map(({ value, author, at }) => ({ ...value, by: author, at })),
        isMine: mayDecide(benchmark, found, session.member),
        counted: form && {
          scores: bareScores(form.criterion_scores) as Record<string, number>,
          fails: form.automatic_fails_triggered.map((fail) => ({
            id: failId(fail),
            name: ruleName(pack, fail),
          })),
        },
      }
    })
  return {
    ...{ events, appeals, lastDayToAppeal: published && lastDayToAppeal(published) },
    responses: own
      .map(({ entry, response: { key, provenance } }) => ({
        key,
        name: [entry.document.case_id, ...(runs.get(entry) === 1 ? [] : [provenance?.run_id])].join(
          ' · ',
        ),
      }))
      .sort((a, b) => compareText(a.name, b.name)),
  }
}
