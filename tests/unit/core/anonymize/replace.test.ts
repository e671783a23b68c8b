import { describe, expect, test } from 'vitest'
import {
  anonymizeCase,
  keepInCase,
  privacyOf,
  reopenInCase,
  replaceInCase,
  scanCase,
} from '#core/features/anonymize/case'
import { loadScanner } from '#core/features/anonymize/load'
import { conforms } from '#core/lib/schema/validate'
import { caseOf as documentOf } from '#core/model/case-sections'
import { CasePrivacy } from '#core/model/privacy.schema'
import { fixtureNotes } from '#tests/support/identifier-notes'

const scanner = await loadScanner()
const caseOf = (plant_context, more = {}) => ({
  document: { ...documentOf({}, 'RO-SCAL-001'), plant_context, ...more },
  details: {},
})
const scan = (content) => scanCase(scanner, content, [])
const mentionsOf = ({ open }, finding) => open.filter(({ label }) => label === finding.label)
const anonymized = (text, more) =>
  anonymizeCase(scanner, caseOf(text, more), []).content.document.plant_context
const retyped = (content, plant_context) => ({
  ...content,
  document: { ...content.document, plant_context },
})

test.each([
  [
    'Planta en la costa argelina, junto a Orán.',
    'Planta en la costa de [LUGAR-1], junto a [LUGAR-2].',
  ],
  ['La lleva Aguas del Yerbal S.L. Tiene un pozo.', 'La lleva [ENTIDAD-1]. Tiene un pozo.'],
  ['Lo dijo Aguas del Yerbal S.L. ayer.', 'Lo dijo [ENTIDAD-1] ayer.'],
  ['La desaladora de Cabo Yerbal para.', 'La desaladora de [PLANTA-1] para.'],
  ['Vino Ana Ruipérez y luego Ruipérez llamó.', 'Vino [PERSONA-1] y luego [PERSONA-1] llamó.'],
  [
    'Se pasa de Hypersperse MDC220 a Flocon 260 a 3,5 ppm.',
    'Se pasa de antiincrustante A a antiincrustante B a 3,5 ppm.',
  ],
  [
    'Con el antiincrustante Zentrol 44 y el biocida Kathon.',
    'Con el antiincrustante A y el biocida no oxidante A.',
  ],
  ['Lavado con RoClean P303 a pH 2,5.', 'Lavado con limpiador ácido A a pH 2,5.'],
  ['We dose Flocon 260 at the site in Tampa.', 'We dose antiscalant A at the site in [PLACE-1].'],
  [
    'Ya dice [LUGAR-1] y antiincrustante A; faltan Murcia y Flocon.',
    'Ya dice [LUGAR-1] y antiincrustante A; faltan [LUGAR-2] y antiincrustante B.',
  ],
])('%s', (text, expected) => expect(anonymized(text)).toBe(expected))

describe('dates become days from the report', () => {
  test.each([
    ['Paró el 25/02/2024.', 'Paró el día -14.'],
    ['Paró el día 25 de febrero.', 'Paró el día -14.'],
    ['Paró el 28 de diciembre y sigue el 12 de marzo.', 'Paró el día -73 y sigue el día +2.'],
    ['Paró del 3 al 7 de marzo de 2024.', 'Paró del día -7 al día -3.'],
    ['- 1-III-2024: parada.', '- Día -9: parada.'],
    [
      'Se montó en 2019 y se lavó en diciembre de 2023.',
      'Se montó en el año -5 y se lavó en el mes -3.',
    ],
    ['It tripped on 02/25/2024 and on 03/04/2024.', 'It tripped on day -14 and on day -6.'],
    ['Se paró en Nochebuena.', 'Se paró en [FECHA-1].'],
  ])('%s', (text, expected) =>
    expect(anonymized(text, { reporting_date: '2024-03-10' })).toBe(expected),
  )

  test('without a report date, from the last one, across a new year', () => {
    expect(anonymized('Paró el 28 de diciembre y arrancó el 4 de enero.')).toBe(
      'Paró el día -7 y arrancó el día 0.',
    )
  })

  test('a day and month that could be swapped say how they were read', () => {
    expect(scan(caseOf('Paró el 03/04/2024.')).open[0].readAs).toBe('2024-04-03')
  })

  test('intervals hold when the report date goes first and a date is typed later', () => {
    let content = caseOf('Paró el 25/02/2024.', { reporting_date: '2024-03-10' })
    const first = scan(content)
    content = replaceInCase(content, first, [first.open.at(-1)])
    expect(content.document.reporting_date).toBe('2000-01-01')
    content = retyped(content, 'Paró el 25/02/2024 y arrancó el 1 de marzo.')
    expect(anonymizeCase(scanner, content, []).content.document.plant_context).toBe(
      'Paró el día -14 y arrancó el día -9.',
    )
  })
})

test('a label stays with its name, whatever is replaced or typed later', () => {
  let content = caseOf('De Murcia a Lorca, y otra vez a LORCA.')
  const first = scan(content)
  content = replaceInCase(content, first, mentionsOf(first, first.open[1]))
  expect(content.document.plant_context).toBe('De Murcia a [LUGAR-2], y otra vez a [LUGAR-2].')
  content = anonymizeCase(scanner, retyped(content, 'En Cádiz, en Huelva y en lorca.'), []).content
  expect(content.document.plant_context).toBe('En [LUGAR-1], en [LUGAR-3] y en [LUGAR-2].')
  expect(privacyOf(content).originals).toEqual({
    plant_context: 'De Murcia a Lorca, y otra vez a LORCA.',
  })
  expect(conforms(CasePrivacy, privacyOf(content))).toBe(true)
})

test('a scan of older text replaces nothing', () => {
  const content = caseOf('En Murcia.')
  expect(() => replaceInCase(retyped(content, 'Planta en Murcia.'), scan(content))).toThrow(
    /changed/,
  )
})

test('a finding is kept only with a reason, and can be opened again', () => {
  const content = caseOf('Agua del Mediterráneo, en Murcia.')
  expect(() => keepInCase(content, { text: 'Mediterráneo', reason: ' ' })).toThrow(/why/)
  const kept = keepInCase(content, { text: 'Mediterráneo', reason: 'Fija la salinidad' })
  expect(scan(kept).kept).toMatchObject([
    { text: 'Mediterráneo', keeping: { reason: 'Fija la salinidad' } },
  ])
  expect(anonymizeCase(scanner, kept, []).content.document.plant_context).toBe(
    'Agua del Mediterráneo, en [LUGAR-2].',
  )
  expect(scan(reopenInCase(kept, 'Mediterráneo')).open).toHaveLength(2)
})

test('text outside the usual sections is anonymized too', () => {
  const more = {
    preamble: 'Caso de Murcia',
    other_sections: [{ heading: 'Visita a Lorca', text: 'En Murcia.' }],
  }
  expect(anonymizeCase(scanner, caseOf('', more), []).content.document).toMatchObject({
    preamble: 'Caso de [LUGAR-1]',
    other_sections: [{ heading: 'Visita a [LUGAR-2]', text: 'En [LUGAR-1].' }],
  })
})

test('every tuning note comes out clean, with its readings as they were', () => {
  const readings = (text) =>
    text.match(/\d[\d.,]* ?(?:%|bar|mg\/L|µS\/cm|ppm|m³|°C|µm|rpm|psi)|pH [\d,.]*\d/g)
  for (const { text } of fixtureNotes('tuning-notes')) {
    const result = anonymizeCase(scanner, caseOf(text), []).content
    expect(scan(result).open, text).toEqual([])
    expect(readings(result.document.plant_context), text).toEqual(readings(text))
  }
})
