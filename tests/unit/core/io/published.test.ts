import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { leaderboard } from '#core/scoring/leaderboard'
import { resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { SHIPPED } from '#rubrics/shipped'
import { exportOf, filesOf, readFolders, sourceOf } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

const goldBlock = (markdown) => JSON.parse(/```json\n([^]*)```/.exec(markdown)[1])

describe.skipIf(!hasShared)('the published benchmark', () => {
  test('reads without an error, and says what is unusual in it', async () => {
    const { tally, problems } = await readFolders(PUBLIC)
    expect(tally).toMatchObject({
      cases: { added: 31 },
      responses: { added: 279 },
      scorings: { added: 279 },
    })
    expect(problems.map(({ severity, message }) => `${severity} ${message.code}`)).toEqual([
      'warning benchmark.noGold',
      'warning benchmark.unpassable',
      'warning benchmark.teachingExample',
      'warning benchmark.onlyFailedCalls',
    ])
  })

  test.each([[[PUBLIC]], [[PUBLIC, MODEL_LABELLED]]])(
    '%j gives the three published tables',
    async (folders) => {
      const tables = resultTables(scoreSheet((await readFolders(...folders)).benchmark))
      expect(tables.size).toBe(3)
      for (const [name, table] of tables)
        expect(table).toBe(readFileSync(`${PUBLIC}/results/${name}`, 'utf8').replaceAll('\r', ''))
    },
  )

  test('a recoverable fail lifts three of its totals to Conditional', async () => {
    const standings = leaderboard(scoreSheet((await readFolders(PUBLIC)).benchmark))
    expect(standings.reduce((sum, { lifted }) => sum + lifted, 0)).toBe(3)
  })

  test('an export gives back every field, valid against the published schemas', async () => {
    const original = { ...filesOf(PUBLIC), ...filesOf(MODEL_LABELLED) }
    const exported = exportOf((await readFolders(PUBLIC, MODEL_LABELLED)).benchmark)
    const ajv = addFormats(new Ajv({ strict: false }))
    const schema = (name) =>
      ajv.compile(JSON.parse(original[`system/schemas/v1.0/${name}.schema.json`]))
    const evaluation = [JSON.parse, schema('evaluation')]
    const kinds = {
      golds: [goldBlock, schema('gold')],
      responses: [JSON.parse, schema('response')],
      scoring: evaluation,
      judging: evaluation,
      subjects: [(text) => parse(text, { version: '1.1' }), schema('registry')],
      judges: [parse],
    }
    for (const [path, text] of Object.entries(original)) {
      if (path === 'LICENSE') continue
      const [read = (same) => same.replaceAll('\r', '').trim(), isValid] =
        (!path.endsWith('.txt') && kinds[path.split('/')[0]]) || []
      expect(read(exported.get(path)), path).toEqual(read(text))
      if (isValid) expect(isValid(read(exported.get(path))), path).toBe(true)
      if (path.startsWith('golds'))
        expect(exported.get(path).split('```')[0]).toBe(text.split('```')[0])
    }
    expect(
      [...exported.keys()].filter((path) => !(path in original || path.startsWith('osmark/'))),
    ).toEqual([])
  })

  test('reading an export gives the same benchmark', async () => {
    const { benchmark } = await readFolders(PUBLIC, MODEL_LABELLED)
    expect((await readBenchmark(SHIPPED, [sourceOf(exportOf(benchmark))])).benchmark).toEqual(
      benchmark,
    )
  })
})
