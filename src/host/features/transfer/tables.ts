import { glossaryOf } from '#core/features/anonymize/glossary'
import { planGlossary, readGlossaryFile } from '#core/features/anonymize/glossary-file'
import { destinationIn } from '#core/io/responses/cases'
import { fieldsOf, isOwnField } from '#core/io/responses/fields'
import { guessMapping } from '#core/io/responses/guess'
import { planImport, type ImportPlan } from '#core/io/responses/plan'
import { responsePhrases } from '#core/io/responses/responses.phrases'
import { noteChange, responseChange } from '#core/journal/kinds'
import { hasRole } from '#core/journal/members'
import { subjectChanges } from '#core/journal/projection'
import { GLOSSARY } from '#core/model/glossary'
import { loadAnswer } from '#core/model/long-text'
import type { IdentifierKind } from '#core/model/privacy.schema'
import type { ResponsesRequest, TablesApi } from '#host/contract/tables'
import type { HostContext } from '#host/storage/context'
import { readNamed } from '#host/storage/disk/named-file'
import { readResponsesFile } from '#host/storage/disk/responses-file'
import { serial } from '#host/storage/serial'

const SHOWN = { rows: 5, problems: 1000, characters: 120 }

export function tablesService(context: HostContext): TablesApi {
  // Two imports of one file at once would each find its rows new.
  const inTurn = serial()

  function readResponses({ path, sheet, version, mapping: chosen }: ResponsesRequest) {
    const session = context.session('committee')
    const destination = () => destinationIn(session.benchmark(), version)
    const fields = fieldsOf(destination().pack)
    return context.jobs.run(responsePhrases.reading, async (onProgress) => {
      const tables = await readResponsesFile(context.picked(path), fields)
      const table = tables.find((one) => one.sheet === sheet) ?? tables[0]
      const mapping = chosen ?? guessMapping(table, destination())
      const plan = await planImport(table, mapping, destination(), onProgress)
      return { session, fields, tables, table, mapping, plan }
    })
  }

  async function readGlossary(path: string, otherwise: IdentifierKind) {
    const session = context.session('author', 'committee')
    const lines = await readNamed(context.picked(path), readGlossaryFile)
    return { session, plan: planGlossary(lines, glossaryOf(session.benchmark()), otherwise) }
  }

  return {
    async previewResponses(request) {
      const { session, fields, tables, table, mapping, plan } = await readResponses(request)
      // Seeing an answer beside its model's name would unblind whoever scores it later.
      const isBlind = hasRole(session.member, 'reviewer')
      const mayShow = (field = '') => !isBlind || (isOwnField(field) && field !== 'reply')
      const startOf = (text?: string) => text?.slice(0, SHOWN.characters)
      const first = (severity: string) =>
        plan.problems.filter((one) => one.severity === severity).slice(0, SHOWN.problems)
      return {
        sheets: tables.map(({ sheet }) => sheet),
        sheet: table.sheet,
        fields,
        columns: table.titles.map((title, at) => ({
          title,
          sample: mayShow(mapping.columns[at])
            ? (startOf(table.rows.find(({ cells }) => cells[at])?.cells[at]) ?? '')
            : undefined,
        })),
        mapping,
        tally: tallyOf(plan),
        rows: plan.added.slice(0, SHOWN.rows).map(({ place, entry, content }) => ({
          place,
          case: entry.document.case_id,
          subject: content.provenance.subject_id,
          confidence: content.provenance.confidence,
          start: isBlind
            ? undefined
            : startOf(
                Object.values(loadAnswer(content)).find((field) => typeof field === 'string'),
              ),
        })),
        problems: [...first('error'), ...first('warning')],
        isBlind,
      }
    },

    importResponses: (request) =>
      inTurn(async () => {
        const { session, plan } = await readResponses(request)
        await session.commit([
          ...subjectChanges(session.ledger, plan.subjects),
          ...plan.added.map(({ entry, content }) =>
            responseChange(session.keyOf, entry.key, content),
          ),
        ])
        return tallyOf(plan)
      }),

    previewGlossary: async (path, otherwise) => (await readGlossary(path, otherwise)).plan,

    importGlossary: (path, otherwise) =>
      inTurn(async () => {
        const { session, plan } = await readGlossary(path, otherwise)
        const author = session.member.id
        await session.commit(
          plan.entries.map(({ key, ...entry }) => noteChange(GLOSSARY, entry, { author, key })),
        )
        return plan.entries.length
      }),
  }
}

function tallyOf({ added, same, leftOut }: ImportPlan) {
  return { added: added.length, same, leftOut }
}
