import { beforeAll, describe, expect, test } from 'vitest'
import { goldWarnings } from '#core/authoring/gold-warnings'
import { lookalikesOf } from '#core/authoring/likeness'
import { withLabelsInGold } from '#core/authoring/real-names'
import { DEFAULT_PACK as pack } from '#core/rubric/pack'
import { completeCase, withAnswer, withDetails, withText } from '#tests/support/authoring'
import { readFolders } from '#tests/support/benchmarks'
import { WEIGHTED } from '#tests/support/packs'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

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
