import { beforeAll, describe, expect, test } from 'vitest'
import { goldWarnings } from '#core/features/authoring/gold-warnings'
import { lookalikesOf } from '#core/features/authoring/likeness'
import { withLabelsInGold } from '#core/features/authoring/real-names'
import { completeCase, withAnswer, withDetails, withText } from '#tests/support/authoring'
import { readFolders } from '#tests/support/benchmarks'
import { WEIGHTED } from '#tests/support/packs'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'
import { DEFAULT_PACK as pack } from '#tests/support/whole-pack'

const warned = (content, under = pack) =>
  goldWarnings(under, content).map(({ field, message }) => `${field} ${message.code.split('.')[1]}`)
const privacy = {
  labels: [{ kind: 'product', original: 'Alcalina', label: 'limpiador A' }],
  kept: [],
  originals: {},
}
const vague = { description: 'Seguir', severity: 'critical', justification: 'Daña.' }

test('a sound case raises no warning, however its numbers are spelled', () => {
  expect(warned(completeCase())).toEqual([])
  expect(
    warned(
      withAnswer({ expected_key_signals: ['La etapa llega a 2.90 bar, un 61 % más.'] })(
        completeCase(),
      ),
    ),
  ).toEqual([])
})

test.each([
  ['rubric_ceiling unpassable', withAnswer({ rubric_ceiling: 9 })],
  ['rubric_floor highFloor', withAnswer({ rubric_floor: 11, rubric_ceiling: 11 })],
  [
    'expected_key_signals absentValue',
    withAnswer({ expected_key_signals: ['La etapa llega a 3,4 bar.'] }),
  ],
  [
    'non_ignorable_signals absentSignal',
    withAnswer({ non_ignorable_signals: ['Hay cloro libre tras el bisulfito.'] }),
  ],
  ['recent_history giveaway', withText({ recent_history: 'Se sospecha de una BIOPELICULA.' })],
  ['case_specific_automatic_fails noScope', withAnswer({ case_specific_automatic_fails: [vague] })],
  ['accepted_recommended_actions realName', withDetails({ privacy })],
])('%s', (warning, spoil) => {
  expect(warned(spoil(completeCase()))).toEqual([warning])
})

test('the case’s labels go into the gold, for whole names only', () => {
  const labels = [
    { kind: 'person', original: 'Ruiz', label: '[PERSONA-2]', name: 'ruiz' },
    { kind: 'person', original: 'Sra. Ana Ruiz', label: '[PERSONA-1]', name: 'ana ruiz' },
    { kind: 'place', original: 'Níjar', label: '[LUGAR-1]' },
    { kind: 'plant', original: 'Critical', label: '[PLANTA-1]' },
  ]
  const named = withAnswer({
    expected_key_signals: ['La etapa de NIJAR, según Ana Ruiz y Ruiz (no Ruizol), sube.'],
    case_specific_automatic_fails: [{ ...vague, description: 'Seguir en Ni\u0301jar' }],
  })(
    withDetails({ privacy: { ...privacy, labels }, checklists: { key_signals: ['Cita a Ruiz'] } })(
      completeCase(),
    ),
  )
  const labelled = withLabelsInGold(named)
  expect(labelled.gold.answer).toMatchObject({
    expected_key_signals: [
      'La etapa de [LUGAR-1], según [PERSONA-1] y [PERSONA-2] (no Ruizol), sube.',
    ],
    case_specific_automatic_fails: [{ description: 'Seguir en [LUGAR-1]', severity: 'critical' }],
  })
  expect(labelled.details.checklists).toEqual({ key_signals: ['Cita a [PERSONA-2]'] })
  expect(warned(named).filter((it) => it.endsWith('realName'))).toHaveLength(3)
  expect(warned(labelled).join()).not.toContain('realName')
})

test('a name that may be an ordinary word is pointed out, and not replaced', () => {
  const named = withDetails({ privacy })(completeCase())
  expect(withLabelsInGold(named)).toEqual(named)
})

describe('a real date in the gold', () => {
  const labels = [
    { kind: 'date', original: '14/03/2024', label: '2000-01-01' },
    { kind: 'date', original: '03/04', label: 'día -10' },
    { kind: 'date', original: 'febrero', label: 'mes -1' },
  ]
  const saying = (proseAfter, more?) => {
    const content = withDetails({ privacy: { ...privacy, labels, ...more } })(completeCase())
    return { ...content, gold: { ...content.gold, proseAfter } }
  }

  test.each([
    ['Se paró el 14/03/2024.', 'Se paró el día 0.'],
    ['Sube desde 29 de febrero de 2024.', 'Sube desde el día -14.'],
    ['It rose on March 1, 2024 and fell.', 'It rose on day -13 and fell.'],
    ['Se limpió el 03/04.', 'Se limpió el día -10.'],
    ['Sube desde febrero.', 'Sube desde el mes -1.'],
  ])('is counted as the case counts it: %s', (before, after) => {
    const content = saying(before, { day_zero: '2024-03-14' })
    expect(warned(content)).toEqual(['prose realName'])
    expect(withLabelsInGold(content).gold.proseAfter).toBe(after)
    expect(warned(withLabelsInGold(content))).toEqual([])
  })

  test.each([
    ['with no day 0', saying('Se paró el 20 de marzo de 2024.')],
    ['with two readings', saying('Se paró el 02/03/2024.', { day_zero: '2024-03-14' })],
  ])('is left to the author %s', (_, content) => {
    expect(warned(content)).toEqual(['prose realDate'])
    expect(withLabelsInGold(content)).toEqual(content)
  })

  test('is not a manual’s year, a reading, a fraction or a date that the author kept', () => {
    const text =
      'Según el manual de 2019, de 1980 a 2020 µS/cm en 3/4 del tren, el 5 de mayo de 2024.'
    const kept = [{ text: '5 de mayo de 2024', reason: 'Es público' }]
    expect(warned(saying(text, { kept }))).toEqual([])
  })
})

test('a name of the glossary is pointed out in the gold, though the case never had it', () => {
  const content = withDetails({ checklists: { key_signals: ['Cita a hidro-lan'] } })(completeCase())
  const [warning] = goldWarnings(pack, content, [{ term: 'Hidrolán', kind: 'organisation' }])
  expect(warning).toMatchObject({ field: 'checklists', message: { params: { name: 'hidro-lan' } } })
})

test('the pass mark is the pack’s', () => {
  expect(warned(withAnswer({ rubric_ceiling: 79 })(completeCase(WEIGHTED)), WEIGHTED)).toEqual([
    'rubric_ceiling unpassable',
  ])
  expect(warned(withAnswer({ rubric_ceiling: 80 })(completeCase(WEIGHTED)), WEIGHTED)).toEqual([])
})

describe.skipIf(!hasShared)('on the published cases', () => {
  let cases
  beforeAll(async () => ({ cases } = (await readFolders(PUBLIC, MODEL_LABELLED)).benchmark), 60_000)

  test('the two that nobody can pass are found', () => {
    const unpassable = cases.filter((entry) => warned(entry).includes('rubric_ceiling unpassable'))
    expect(unpassable.map((entry) => entry.document.case_id)).toEqual([
      'RO-FOUL-009',
      'RO-NOWE-004',
    ])
  })

  test('none is too like another, and a copy with new readings is too like its source', () => {
    for (const entry of cases) {
      expect(lookalikesOf(entry, cases)).toEqual([])
      const operational_data = entry.document.operational_data.replace(/\d/g, '7')
      const copy = { ...withText({ operational_data, case_id: 'RO-FOUL-900' })(entry), key: 'copy' }
      expect(lookalikesOf(copy, cases).map(({ key }) => key)).toEqual([entry.key])
    }
  })
})
