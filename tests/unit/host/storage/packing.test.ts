import { expect, test } from 'vitest'
import { textsIn } from '#core/features/anonymize/leaks/tight'
import { fingerprint, sameContent } from '#core/lib/text/fingerprint'
import { Packer } from '#host/storage/packing/packer'

test('thousands of packed answers load as the originals, in any order', () => {
  const packer = new Packer()
  const answers = Array.from({ length: 3000 }, (_, at) => ({
    main_hypothesis: `ΔP ${at}\r\n💧\u2028\ud83d ${'sube '.repeat(at % 400)}`,
    alternatives: [{ hypothesis: `${at}` }],
  }))
  const packed = answers.map((answer, at) => packer.pack(answer, 0, `case ${at % 7}`))
  for (let step = 0; step < answers.length; step++) {
    const at = (step * 1237) % answers.length
    expect(packed[at].load()).toEqual(answers[at])
  }
  const [answer, stand] = [answers[5], packed[5]]
  expect([JSON.stringify(stand), fingerprint(stand), sameContent(stand, answer)]).toEqual([
    JSON.stringify(answer),
    fingerprint(answer),
    true,
  ])
  expect(textsIn({ stand })).toEqual(textsIn(answer))
  expect(() => ({ ...stand })).toThrow('without being loaded')
  expect(stand).not.toEqual(packed[6])
})

test('scores and lengths are known beside the packed text', () => {
  const pack = (kind, body) =>
    new Packer().record({ kind, body: { caseKey: 'case', ...body } }).body
  const given = { a: { score: 2, justification: 'Bien' }, b: { score: 0, justification: 'Mal' } }
  const { form } = pack('scoring', { form: { criterion_scores: given } })
  const { answer } = pack('response', { answer: { a: 'uno', b: ['dos', 'tres'] } })
  expect([form.criterion_scores.summary, answer.summary]).toEqual([{ a: 2, b: 0 }, 10])
})
