import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packTemplate, promptFor } from '#core/model/prompt'
import { searchCases } from '#core/features/authoring/search'
import { readSource, sourceOf } from '#core/features/authoring/source'
import { tidy } from '#core/features/authoring/tidy'
import { conforms } from '#core/lib/schema/validate'
import { say } from '#core/lib/text/message'
import { CaseContent } from '#core/model/case.schema'
import { stampOf } from '#core/model/stamp'
import { completeCase, withText } from '#tests/support/authoring'
import { WEIGHTED } from '#tests/support/packs'
import { seeded } from '#tests/support/property'
import { whole, DEFAULT_PACK as pack } from '#tests/support/whole-pack'

const content = completeCase()

function read(half, from, to) {
  const text = sourceOf(content, half).replace(from, to)
  const { content: taken, diagnostics } = readSource(pack, content, half, text)
  return {
    taken,
    marked: diagnostics.map(({ start, end, message }) => [
      text.slice(start, end),
      say(message, 'en'),
    ]),
  }
}

test('whatever is typed in the form comes back from its source, under the same signature', () => {
  const pieces = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '## plant_context',
    '\\',
    '#',
    '|',
    'ñ',
    'n\u0303',
    '"',
  )
  const text = fc.array(pieces).map((parts) => parts.join(''))
  fc.assert(
    fc.property(text, text, (plant_context, recent_history) => {
      const draft = tidy(withText({ plant_context, recent_history })(content))
      for (const half of ['document', 'gold']) {
        const back = readSource(pack, draft, half, sourceOf(draft, half)).content
        expect(stampOf(tidy(back))).toEqual(stampOf(draft))
      }
    }),
    seeded(150),
  )
})

test('any slip in the source is marked within it, or gives a draft that can be stored', () => {
  const typed = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom(
      '"',
      ',',
      '[',
      '}',
      'null',
      '1e999',
      '-',
      '\n## ',
      '\n## contexto\n',
      '\r',
      '\\ud800',
    ),
  )
  const slip = fc.record({ at: fc.nat(2000), cut: fc.nat(40), typed })
  fc.assert(
    fc.property(
      fc.constantFrom('document', 'gold'),
      fc.array(slip, { maxLength: 3 }),
      (half, slips) => {
        const text = slips.reduce(
          (held, { at, cut, typed }) => {
            const place = at % (held.length + 1)
            return held.slice(0, place) + typed + held.slice(place + cut)
          },
          sourceOf(content, half),
        )
        const { content: taken, diagnostics } = readSource(pack, content, half, text)
        for (const { start, end, message } of diagnostics) {
          expect(0 <= start && start <= end && start <= text.length).toBe(true)
          expect(say(message, 'es')).not.toMatch(/undefined|\[object/)
        }
        if (!taken) return void expect(diagnostics).not.toEqual([])
        expect(conforms(CaseContent, taken)).toBe(true)
        expect(taken.document.case_id).toBe(content.document.case_id)
        expect(stampOf(tidy(taken)).revision).toBeTruthy()
      },
    ),
    seeded(600),
  )
})

test('a diagnostic marks the place of its cause', () => {
  expect(read('gold', '"rubric_floor": 0', '"rubric_floor": "ocho"')).toEqual({
    taken: undefined,
    marked: [['"ocho"', 'Found "ocho"; write a whole number here.']],
  })
  expect(read('gold', '"Closed",', '"Closed"')).toMatchObject({
    taken: undefined,
    marked: [['"rubric_floor"', expect.stringContaining('comma')]],
  })
  expect(read('gold', '"rubric_floor": 0,', '').marked).toEqual([
    ['{', 'rubric_floor: This field is missing. Add it.'],
  ])
  expect(read('document', '## reporting_party', '## recent_history')).toMatchObject({
    taken: undefined,
    marked: [['## recent_history', expect.any(String)]],
  })
})

test('a gold that is readable but wrong for the pack enters the draft, with its diagnostic', () => {
  const { taken, marked } = read('gold', '"rubric_ceiling": 12', '"rubric_ceiling": 13')
  expect(taken.gold.answer.rubric_ceiling).toBe(13)
  expect(marked).toEqual([['13', 'Found 13; the most allowed is 12.']])
})

test('the source cannot renumber a case', () => {
  expect(read('document', /FOUL-001/g, 'FOUL-002').taken).toBeUndefined()
  const { taken, marked } = read('gold', 'FOUL-001', 'FOUL-002')
  expect(taken.gold.answer.case_id).toBe('RO-FOUL-001')
  expect(marked).toHaveLength(1)
})

test('the prompt holds the case as typed and asks for the pack’s own fields', () => {
  const source = { ...content.document, plant_context: 'Con {case} y $& en el texto.' }
  const { system, user } = promptFor(packTemplate(whole(WEIGHTED)), source, 'CASE-1')
  expect(user).toContain('Con {case} y $& en el texto.')
  expect(user).toContain('## case_id\nCASE-1')
  expect(user).not.toContain('FOUL')
  const asked = [...system.matchAll(/^- (\w+) /gm)].map(([, key]) => key)
  expect(asked).toEqual(['diagnosis', 'evidence', 'action', 'follow_up', 'clarity', 'confidence'])
})

test('search needs every word, in either half, through case and accents', () => {
  const search = (query) =>
    searchCases({ basePack: pack, editions: [], cases: [{ ...content, key: 'k' }] }, query, 'es')
  expect(search('CRECIMIENTO biologico')).toMatchObject([
    { key: 'k', passage: { field: 'accepted_main_hypotheses', match: 'Crecimiento biológico' } },
  ])
  expect(search('viscosos alcalina')).toHaveLength(1)
  expect(search('viscosos sílice')).toEqual([])
  expect(search('ro-foul-001')).toEqual([{ key: 'k' }])
})
