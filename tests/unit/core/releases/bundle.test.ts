import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { keepInCase } from '#core/features/anonymize/case'
import { loadScanner } from '#core/features/anonymize/load'
import { planBundle } from '#core/features/releases/bundle/plan'
import { writeBundle } from '#core/features/releases/bundle/write-bundle'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { fold } from '#core/lib/text/fold'
import { parseCase } from '#core/model/case-file'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE, readFolders, sourceOf } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC, shared } from '#tests/support/shared'

const scanner = await loadScanner()
const bundleOf = async (benchmark, options = {}) =>
  writeBundle((await planBundle(benchmark, scanner)).cases, options)
const allText = (files) => [...files].flat().join('\n')

/** The example, with a sentence added to its first case. */
async function exampleWith(sentence = '') {
  const { benchmark } = await readFolders(EXAMPLE)
  benchmark.cases[0].document.plant_context += sentence
  return benchmark
}

test('a bundle holds only the allowed sections of the public cases, and reads back', async () => {
  const benchmark = await exampleWith()
  const [first, second] = benchmark.cases
  Object.assign(first.document, {
    reporting_date: '2024-03-10',
    preamble: 'borrador secreto',
    other_sections: [{ heading: 'notas', text: 'diagnóstico secreto' }],
  })
  second.heldOut = true
  const files = await bundleOf(benchmark)
  expect(files.size).toBe(benchmark.cases.length)
  for (const secret of [
    'secreto',
    '2024',
    second.document.case_id,
    first.gold.answer.accepted_main_hypotheses[0].hypothesis,
  ])
    expect(allText(files)).not.toContain(secret)
  const read = await readBenchmark(SHIPPED, [sourceOf(files)])
  expect(read.problems.filter(({ severity }) => severity === 'error')).toEqual([])
  expect(read.benchmark.cases[0].document.plant_context).toBe(first.document.plant_context)
})

test('open findings are refused, replaced, waived or kept', async () => {
  const benchmark = await exampleWith(' Está en Murcia.')
  await expect(bundleOf(benchmark)).rejects.toThrow(/1 case still has identifiers/)
  await expect(bundleOf(benchmark, { waive: ' ' })).rejects.toThrow(/identifiers/)
  expect(allText(await bundleOf(benchmark, { anonymize: true }))).not.toContain('Murcia')
  const waived = await bundleOf(benchmark, { waive: 'Ya es público' })
  expect(allText(waived)).toContain('Está en Murcia.')
  expect(JSON.parse(waived.get('bundle.json')).waiver).toEqual({
    reason: 'Ya es público',
    findings: 1,
  })
  benchmark.cases[0] = keepInCase(benchmark.cases[0], { text: 'Murcia', reason: 'motivo privado' })
  expect(allText(await bundleOf(benchmark))).not.toContain('motivo privado')
})

test('the glossary is applied, and does not go out', async () => {
  const benchmark = await exampleWith(' Es la vieja gaviota.')
  expect(allText(await bundleOf(benchmark))).toContain('vieja gaviota')
  const value = { term: 'Vieja Gaviota', kind: 'plant' }
  benchmark.notes.push({
    key: 'n',
    topic: 'glossary',
    author: 'a',
    at: '2026-01-01T00:00:00Z',
    value,
  })
  const text = allText(await bundleOf(benchmark, { anonymize: true }))
  expect(text).toContain('Es la [PLANTA-1].')
  expect(text).not.toMatch(/gaviota/i)
})

test('opaque ids tell no family, and are the same each time', async () => {
  const benchmark = await exampleWith()
  const files = await bundleOf(benchmark, { opaqueIds: true })
  expect(files.size).toBe(benchmark.cases.length + 1)
  expect(allText(files)).not.toMatch(/RO-[A-Z]{4}/)
  expect(scanner(Object.fromEntries(files)).open).toEqual([])
  benchmark.cases.reverse()
  expect([...(await bundleOf(benchmark, { opaqueIds: true }))]).toEqual([...files])
})

test('an unfinished case and a repeated number are left out, with the reason', async () => {
  const benchmark = await exampleWith()
  benchmark.cases[0].document.recent_history = ''
  benchmark.cases.push({ ...benchmark.cases[1], key: 'twin' })
  const { leftOut } = await planBundle(benchmark, scanner)
  expect(leftOut.map(({ reason }) => reason.code)).toEqual([
    'bundle.unfinished',
    'bundle.sameNumber',
  ])
})

describe.skipIf(!hasShared)('the published cases', () => {
  test('all 31 bundle with no place left and nothing else changed', async () => {
    const places = JSON.parse(
      readFileSync(shared('authoring/places-in-published-cases.json'), 'utf8'),
    )
    const { benchmark } = await readFolders(PUBLIC, MODEL_LABELLED)
    const files = await bundleOf(benchmark, { anonymize: true })
    expect(benchmark.cases).toHaveLength(31)
    for (const { document: before } of benchmark.cases) {
      const text = files.get(`cases/v1.0/${before.case_id}.md`)
      const { names, adjectives } = places[before.case_id]
      for (const place of [...names, ...adjectives]) expect(fold(text)).not.toContain(fold(place))
      const after = parseCase(text)
      expect(after.operational_data).toBe(before.operational_data)
      expect(after.recent_history).toBe(before.recent_history)
      expect(after.reporting_party).toBe(before.reporting_party)
      const numbers = (text) => text.replace(/\[\p{Lu}+-\d+\]/gu, '').match(/\d+/g)
      expect(numbers(after.plant_context)).toEqual(numbers(before.plant_context))
    }
  })
})
