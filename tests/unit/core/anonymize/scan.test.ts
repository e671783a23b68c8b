import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildWordGraph, hasWord } from '#core/features/anonymize/lexicon/word-graph'
import { loadScanner } from '#core/features/anonymize/load'
import {
  fixtureNotes,
  markedNote,
  measureRecall,
  sharedNotes,
} from '#tests/support/identifier-notes'
import { seeded } from '#tests/support/property'
import { hasShared } from '#tests/support/shared'

const scanner = await loadScanner()
const found = (text, glossary) =>
  scanner({ text }, { glossary }).open.map(({ kind, text }) => ({ kind, text }))

test.each([
  'Planta en {place:Níjar} ({place:Almería}), en la costa {place:mediterránea}.',
  'Datos de ({place:Águilas}) y de {place:AGUILAS}. Ver {place:aguilas}_{date:2023}.',
  'La {plant:IDAM de Cabo Yerbal} y the {plant:Heron Point WTP}.',
  '{organisation:Químicas del Andarax, S.L.} y {organisation:Aguas de Valdemora}.',
  '{person:Pilar} dice que avisó a {person:J. L. Bermúdez}.',
  'Con {product:PermaTreat PC-191T} a 3 ppm y membranas {product:SW30HRLE-440i}.',
  'Antiincrustante {product:Zentrol 44} a 2,5 mg/L.',
  'Escriba a {contact:f.lozano@example.org} o llame al {contact:+34 950 44 21 07}.',
  'S/N {asset:F7734120}, en {asset:36°58\'12"N 1°54\'03"O}.',
  'El {date:tres de febrero de dos mil veintiuno}, el {date:7-MAR-22} y el {date:14.IX.2022}.',
  'On {date:Tuesday, March 5th}, in {date:Q1 2024} and at {date:2024-02-09}T22:15.',
  'Pilar de apoyo con óxido. Mina parada. Cada mayo sube el SDI15 en el Tren T-03.',
  'De 1980 a 2020 µS/cm, arreglo 24:12:6, 1/2 hora, PT-2021, ASTM D4516, UNS S32750.',
  '| Totalizador (m³) | 4418273 | 650 700 720 |',
])('%s', (line) => {
  const { text, identifiers } = markedNote(line)
  const { open } = scanner({ text })
  expect(open.map(({ kind, text, start }) => ({ kind, text, start }))).toEqual(identifiers)
})

test('the glossary matches through case, accents, spaces and punctuation', () => {
  const glossary = [{ term: 'Peña Fría', kind: 'plant', aliases: ['PF-2'] }]
  const text = 'peña fría, (PENA FRIA). informe_pena_fria.xlsx PeñaFría y pf2; una peña friable'
  expect(found(text)).not.toContainEqual({ kind: 'plant', text: 'peña fría' })
  const { open } = scanner({ text }, { glossary })
  expect(open.map(({ text }) => text)).toEqual([
    'peña fría',
    'PENA FRIA',
    'pena_fria',
    'PeñaFría',
    'pf2',
  ])
  expect(new Set(open.map(({ label }) => label))).toEqual(new Set(['[PLANTA-1]']))
})

test('a glossary name may hold a date, and never takes a reading', () => {
  const glossary = [
    { term: 'pozo 9 de julio', kind: 'plant' },
    { term: 'zx', kind: 'product' },
    { term: '850', kind: 'asset' },
    { term: 'toma 3', kind: 'plant' },
  ]
  expect(
    found('El pozo 9 de julio da 850 m³/h con zx 3 ppm; toma 3 bar, toma 3,5.', glossary),
  ).toEqual([
    { kind: 'plant', text: 'pozo 9 de julio' },
    { kind: 'product', text: 'zx' },
  ])
})

test('a name found in one field is found in the others, where it alone would pass', () => {
  expect(found('Revisar el quirolte.')).toEqual([])
  const { open } = scanner({ a: 'Lo firmó Ana Quirolte.', b: 'Revisar el quirolte.' })
  expect(open.map(({ field, label }) => [field, label])).toEqual([
    ['a', '[PERSONA-1]'],
    ['b', '[PERSONA-1]'],
  ])
})

test('offsets are those of the text as typed, with emoji, loose accents and soft hyphens', () => {
  const text = `💧 Presión baja en ${'Almería'.normalize('NFD')} y en Car\u00adtagena.`
  const { open } = scanner({ text })
  expect(open.map(({ start, end }) => text.slice(start, end))).toEqual([
    'Almería'.normalize('NFD'),
    'Car\u00adtagena',
  ])
})

test('on any text, findings are in order, apart, and hold the text that they point at', () => {
  const pieces = fixtureNotes('tuning-notes').flatMap(({ text }) => text.split(' '))
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 }))
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 30, size: 'max' }),
      fc.constantFrom(' ', '', '_', '\n'),
      (parts, gap) => {
        const text = parts.join(gap)
        let from = 0
        for (const { start, end, text: found } of scanner({ text }).open) {
          expect(start).toBeGreaterThanOrEqual(from)
          expect(end).toBeGreaterThan(start)
          expect(text.slice(start, end)).toBe(found)
          from = end
        }
      },
    ),
    seeded(600),
  )
})

test('a word graph holds exactly its words', () => {
  const word = fc.stringMatching(/^[abc]{1,5}$/)
  fc.assert(
    fc.property(fc.array(word), word, (words, other) => {
      const graph = buildWordGraph(words.toSorted())
      for (const one of [...words, other]) expect(hasWord(graph, one)).toBe(words.includes(one))
    }),
    { seed: 1 },
  )
})

describe('at least 95% are found, with at most one false alarm per two clean notes', () => {
  function expectTargets(notes) {
    const { identifiers, found, cleanNotes, falseAlarms } = measureRecall(scanner, notes)
    expect(found / identifiers).toBeGreaterThanOrEqual(0.95)
    expect(falseAlarms / cleanNotes).toBeLessThanOrEqual(0.5)
  }
  test('in the tuning notes', () => expectTargets(fixtureNotes('tuning-notes')))
  test('in the final notes', () => expectTargets(fixtureNotes('final-notes')))
  test.skipIf(!hasShared)('in the shared notes', () => expectTargets(sharedNotes()))
})
