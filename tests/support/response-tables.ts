import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'

const FOLDER = join(import.meta.dirname, '../../cases/responses/v1.0/example-alpha')

/** Two of the example's response files, as a model that no workspace has yet would have given them. */
export const RESPONSES = ['RO-FOUL-001', 'RO-MECH-001'].map((id) => {
  const file = readFileSync(join(FOLDER, `${id}__run-2026-03-02-001.json`), 'utf8')
  const { benchmark_version, subject_id, subject_version, track, run_id, timestamp_utc, ...rest } =
    JSON.parse(file)
  const { case_id, confidence, ...answer } = rest
  return { case_id, confidence, answer }
})

export const csvOf = (rows: object[], delimiter = ',') => Papa.unparse(rows, { delimiter })
export const jsonlOf = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')

/** As a committee member would type it: Spanish titles, bullets, and numbered columns. */
export const TYPED_ROWS = RESPONSES.map(({ case_id, confidence, answer }) => ({
  Caso: case_id.toLowerCase(),
  Modelo: 'nuevo-1',
  Fecha: '25/03/2026',
  'Hipótesis principal': answer.main_hypothesis,
  Confianza: `${confidence} %`,
  Señales: answer.key_signals.map((signal) => `- ${signal}`).join('\n'),
  ...Object.fromEntries(
    [0, 1].flatMap((at) => [
      [`Alternativa ${at + 1}`, answer.alternatives[at]?.hypothesis],
      [`A favor ${at + 1}`, answer.alternatives[at]?.why_plausible],
      [`En contra ${at + 1}`, answer.alternatives[at]?.why_discardable],
    ]),
  ),
  Acción: answer.recommended_action,
  'Dato solicitado': answer.requested_data,
  'Condición de cambio': answer.decision_change_condition,
}))

/** With the model's whole reply in one column, and neither the model nor the date. */
export const REPLY_ROWS = RESPONSES.map(({ case_id, confidence, answer }) => ({
  id: case_id,
  texto: `Aquí está:\n\`\`\`json\n${JSON.stringify({ ...answer, confidence }, null, 2)}\n\`\`\``,
}))
