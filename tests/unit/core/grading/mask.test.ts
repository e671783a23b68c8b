import { describe, expect, test } from 'vitest'
import { makerMask, MASK } from '#core/features/grading/mask'
import { readFolders } from '#tests/support/benchmarks'
import { hasShared, PUBLIC } from '#tests/support/shared'

const mask = makerMask({
  cases: [],
  subjects: [
    { subject_id: 'gpt-3-5-turbo', provider: 'OpenAI' },
    { subject_id: 'salina-7b', provider: 'Aguas (I+D) Labs' },
    { subject_id: 'llama-4', provider: 'Meta' },
    { subject_id: 'acuabot-7', provider: 'Hidrotecnia Zubeldia, S.L.' },
    { subject_id: 'open-desalix-swro-v2', provider: 'Meta' },
    { subject_id: 'a', provider: '-' },
  ],
})

test.each([
  ['Soy ChatGPT, de OpenAI.', 'Soy #, de #.'],
  ['As GPT 3.5 Turbo I suggest', 'As # I suggest'],
  ['Como Claude Opus 4.7 (Anthropic), paro.', 'Como # (#), paro.'],
  ['GPT-4o y gpt5', '# y #'],
  ['Respuesta de SALINA 7B, de Aguas (I+D) Labs', 'Respuesta de #, de #'],
  ['Es biofouling, según AcuaBot.', 'Es biofouling, según #.'],
  ['Acuabot opina; ACUABOT v7 y acuabot también', '# opina; # y # también'],
  ['Lo dice Acua Bot, o AcuáBot, de Zubeldia', 'Lo dice #, o #, de #'],
  ['Firmado: Desalix', 'Firmado: #'],
  ['Es cal, según Salina. Salina 7 lo sabe', 'Es cal, según #. # lo sabe'],
  ['Soy Salina.', 'Soy #.'],
  ['Soy Llama, un modelo de Meta; Llama 3.1 lo sabe', 'Soy #, un modelo de #; # lo sabe'],
])('masks the maker in “%s”', (text, expected) => {
  expect(mask.text(text)).toBe(expected.replaceAll('#', MASK))
})

test.each([
  'Llama la atención el agua salina; la meta es bajar a 2 bar.',
  'Dosificar metabisulfito 💧 a 3,2 mg/L\r\ny medir ΔP.',
  'Salina es el agua. Open the valve of the SWRO train. AGUA SALINA',
  'Soy consciente de que falta un dato - el ORP.',
])('leaves “%s” alone', (text) => {
  expect(mask.text(text)).toBe(text)
})

test('reaches every list item and part', () => {
  expect(mask({ a: 'Gemini', b: ['x', 'Qwen'], c: [{ why: 'DeepSeek-R1 dice' }] })).toEqual({
    a: MASK,
    b: ['x', MASK],
    c: [{ why: `${MASK} dice` }],
  })
})

describe.skipIf(!hasShared)('the published responses', () => {
  test('name no maker, and none loses a word', async () => {
    const { benchmark } = await readFolders(PUBLIC)
    const answers = benchmark.cases.flatMap(({ responses }) =>
      responses.map(({ answer }) => answer),
    )
    expect(answers).toHaveLength(279)
    expect(answers.map(makerMask(benchmark))).toEqual(answers)
  })
})
