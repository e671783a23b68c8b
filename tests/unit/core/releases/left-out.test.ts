import { expect, test } from 'vitest'
import { draftRelease } from '#core/features/releases/draft'
import { editionIn } from '#core/features/releases/edition'
import { newCodec } from '#host/storage/packing/codec'
import { example } from '#tests/support/releases'

test('an unfinished case stops a release if it counts in the results, and is left out if not', async () => {
  const benchmark = await example()
  const entry = benchmark.cases.find(({ heldOut, responses }) => !heldOut && responses.length)
  const id = entry.document.case_id
  entry.document.recent_history = ''
  const stated = { release: 'v1.0', licence: 'CC0', waivers: [], scorer: 'humans', language: 'en' }
  const draft = async () =>
    draftRelease(await editionIn(benchmark, 'v1.0'), { ...stated, codec: newCodec() })
  await expect(draft()).rejects.toMatchObject({ reason: { params: { id } } })

  entry.responses = []
  expect((await draft()).edition.leftOut.map(({ caseId }) => caseId)).toContain(id)
})
