import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import Ajv from 'ajv'
import addFormats from 'ajv-formats'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { textOfPdf } from '#core/io/intake/pdf'
import { loadScores } from '#core/model/long-text'
import { authoringHost, withText } from '#tests/support/authoring'
import { scratchFolder } from '#tests/support/benchmarks'
import { gradingHost, marksFor, TOP } from '#tests/support/grading'
import { committeeWith, post, remoteMember } from '#tests/support/packets'
import { sign, startCase } from '#tests/support/remote-cases'
import { hasShared, PUBLIC } from '#tests/support/shared'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const TEXT_OF = {
  pdf: (path) => textOfPdf('case.pdf', readFileSync(path)),
  docx: async (path) =>
    Object.values(unzipSync(readFileSync(path)))
      .map((part) => strFromU8(part))
      .join(),
}

test.each(['docx', 'pdf'])('a case saved as %s says whether it is private', async (format) => {
  const { authoring, written, pick } = await authoringHost()
  const draft = await written()
  const folder = pick(scratchFolder())
  async function saved(withGold) {
    const path = await authoring.savePaper(draft.key, { folder, format, withGold, language: 'es' })
    return { name: basename(path), text: await TEXT_OF[format](path) }
  }

  const open = await saved(false)
  expect(open.name).toBe(`RO-FOUL-002 v1.0.${format}`)
  for (const words of ['agua superficial', 'ΔP 1ª etapa', '100 m³/h'])
    expect(open.text).toContain(words)
  expect(open.text).not.toMatch(/PRIVADO|biológico|alcalina/)

  const whole = await saved(true)
  expect(whole.name).toBe(`PRIVADO RO-FOUL-002 v1.0.${format}`)
  expect(whole.text).toMatch(/PRIVADO · Contiene la referencia/)
  expect(whole.text).toContain('Crecimiento biológico en cabeza')

  await draft.edit(withText({ plant_context: 'El agua viene de zorbaquén.' }))
  expect((await saved(false)).text).toContain('PRIVADO · Aún no está anonimizado')
  await draft.edit(withText({ plant_context: 'La planta está en Almería: CaCO₃ → 3.' }))
  expect((await saved(false)).text).toContain('PRIVADO · Aún no está anonimizado')
  await draft.edit((content) => ({ ...content, heldOut: true }))
  expect((await saved(false)).text).toContain('PRIVADO · Este caso es reservado')
})

describe('an ideal response', () => {
  const group = (hypothesis) => ({
    hypothesis,
    why_plausible: 'Sube el ΔP.',
    why_discardable: 'El SDI es bajo.',
  })
  const IDEAL = {
    answer: {
      main_hypothesis: 'Biopelícula en los elementos de cabeza.',
      key_signals: ['El ΔP sube.'],
      alternatives: [group('Coloides'), group('Incrustación')],
      recommended_action: 'Limpieza alcalina.',
      requested_data: 'ATP.',
      decision_change_condition: 'Un ATP bajo.',
    },
    confidence: 85,
    text: '',
    status: 'review',
  }
  const FILE = 'ideal_responses/v1.0/RO-FOUL-007_ideal.json'

  async function exported() {
    const laptop = await authoringHost()
    const { key } = await laptop.written()
    await laptop.authoring.saveIdeal(key, IDEAL)
    await laptop.authoring.refile(key, { family: 'FOUL', number: 7, version: 'v1.0' })
    const { path } = await laptop.host.transfer.exportBenchmark(
      laptop.pick(scratchFolder()),
      'folder',
      true,
    )
    return { path, file: JSON.parse(readFileSync(join(path, FILE), 'utf8')) }
  }

  test('is exported under its case’s number, and can be edited after an import', async () => {
    const { path, file } = await exported()
    expect(file).toMatchObject({
      ...IDEAL.answer,
      case_id: 'RO-FOUL-007',
      authors: ['R04'],
      ideal_version: '1.0.0',
    })
    const other = await committeeWith(path)
    const { key } = other.cases().find(({ document }) => document.case_id === 'RO-FOUL-007')
    expect(await other.host.authoring.ideal(key)).toEqual(IDEAL)
    await other.host.authoring.saveIdeal(key, { ...IDEAL, confidence: 70 })
    const again = await other.host.transfer.exportBenchmark(
      other.pick(scratchFolder()),
      'folder',
      true,
    )
    expect(JSON.parse(readFileSync(join(again.path, FILE), 'utf8'))).toMatchObject({
      confidence: 70,
      authors: ['R04', 'C01'],
      ideal_version: '1.1.0',
      created_at: file.created_at,
    })
  })

  test.skipIf(!hasShared)('is valid by the committee’s schema', async () => {
    const schema = JSON.parse(
      readFileSync(join(PUBLIC, 'system/schemas/v1.0/ideal_response.schema.json'), 'utf8'),
    )
    const validate = addFormats(new Ajv({ strict: false })).compile(schema)
    expect([validate((await exported()).file), validate.errors]).toEqual([true, null])
  })

  test('must be whole, and reaches the committee from a remote author', async () => {
    const committee = await committeeWith()
    const author = await remoteMember(committee, 'R07', ['author'])
    const key = await startCase(author)
    const short = { ...IDEAL, answer: { ...IDEAL.answer, alternatives: [group('Coloides')] } }
    await expect(author.host.authoring.saveIdeal(key, short)).rejects.toMatchObject({
      code: 'ideal.fewGroups',
    })
    await author.host.authoring.saveIdeal(key, IDEAL)
    await sign(author, key, 'submitted')
    await post(author, committee)
    expect(await committee.host.authoring.ideal(key)).toEqual(IDEAL)
  })
})

test('a long justification is kept with its score, and must be long', async () => {
  const { host, keyOf, assign, become, scoringOf } = await gradingHost()
  const key = keyOf('FOUL', 'alpha')
  await assign(key, 'R05')
  await become('R05')
  const { guide } = await host.grading.open(key, 'review')
  async function submit(score, long) {
    const marks = marksFor(DEFAULT_PACK, TOP)
    Object.assign(marks.criteria.key_signals, { score, long })
    await host.grading.submit({ key, task: 'review', marks, stamp: guide.stamp })
    return loadScores(scoringOf(key, 'R05').form).key_signals.justification_long
  }
  const LONG = 'Relaciona el ΔP con el caudal, pero un experto citaría además el SDI.'
  await expect(submit(2, 'Breve.')).rejects.toThrow()
  expect(await submit(2, LONG)).toBe(LONG)
  expect((await host.grading.open(key, 'review')).submitted.criteria.key_signals.long).toBe(LONG)
  expect(await submit(1, LONG)).toBeUndefined()
})
