import { expect, test } from 'vitest'
import { fingerprint, sameContent } from '#core/lib/text/fingerprint'
import { answerLength, bareScores } from '#core/model/gist'
import { Packer } from '#host/storage/packing/packer'

test('thousands of packed answers read like the originals, in any order', () => {
  const packer = new Packer()
  const answers = Array.from({ length: 3000 }, (_, at) => ({
    main_hypothesis: `ΔP ${at}\r\n💧\u2028\ud83d ${'sube '.repeat(at % 400)}`,
    alternatives: [{ hypothesis: `${at}` }],
  }))
  const packed = answers.map((answer, at) => packer.answer(answer, `case ${at % 7}`))
  for (let step = 0; step < answers.length; step++) {
    const at = (step * 1237) % answers.length
    expect({ ...packed[at] }).toEqual(answers[at])
  }
  const [answer, stand] = [answers[5], packed[5]]
  expect([JSON.stringify(stand), fingerprint(stand), sameContent(stand, answer)]).toEqual([
    JSON.stringify(answer),
    fingerprint(answer),
    true,
  ])
  expect(() => (stand.main_hypothesis = '')).toThrow(TypeError)
})

test('scores and lengths are known beside the packed text', () => {
  const packer = new Packer()
  const given = { a: { score: 2, justification: 'Bien' }, b: { score: 0, justification: 'Mal' } }
  expect(bareScores(packer.scores(given, 'case'))).toEqual({ a: 2, b: 0 })
  expect(answerLength(packer.answer({ a: 'uno', b: ['dos', 'tres'] }, 'case'))).toBe(10)
})
