import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCase, writeCase } from '#core/model/case-file'
import { caseOf } from '#core/model/case-sections'
import { seeded } from '#tests/support/property'

test('Spanish headings, in any case, name the same sections', () => {
  const parsed = parseCase(
    '# ro foul 001\n\n##ID del caso\nro-foul-001\n\n## CONTEXTO DE LA PLANTA:\nTexto\n\n## Anexo\nMás',
  )
  expect(parsed).toEqual({
    ...caseOf({}, 'RO-FOUL-001'),
    plant_context: 'Texto',
    other_sections: [{ heading: 'Anexo', text: 'Más' }],
  })
})

test('whatever an author types in a section comes back in that section', () => {
  const line = fc.constantFrom(
    '## reporting_date',
    '\\## x',
    '### y',
    ' ## z',
    '| a | b |',
    '',
    '# t',
    '💧 ΔP',
    '##',
    '\\### w',
  )
  const text = fc.array(line, { maxLength: 6 }).map((lines) => lines.join('\n').trim())
  fc.assert(
    fc.property(text, text, (plant_context, recent_history) => {
      const written = { ...caseOf({}, 'RO-FOUL-001'), plant_context, recent_history }
      expect(parseCase(writeCase(written))).toEqual(written)
    }),
    seeded(300),
  )
})
