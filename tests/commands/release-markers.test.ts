import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reportFiles } from '#core/features/agreement/export/files'
import { fullReport } from '#core/features/agreement/report'
import { outsideStudy } from '#core/features/agreement/study/of-sheet'
import { loadScanner } from '#core/features/anonymize/load'
import { planBundle } from '#core/features/releases/bundle/plan'
import { writeBundle } from '#core/features/releases/bundle/write-bundle'
import { writeKeyFile } from '#core/features/releases/signing/key-file'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { latestPack } from '#core/model/edition'
import { GLOSSARY } from '#core/model/glossary'
import { scoreSheet } from '#core/scoring/score-sheet'
import { writeOutput } from '#host/storage/disk/write'
import { exportOf, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { example, noteOf, released } from '#tests/support/releases'

const STRUCTURAL = /^(case_id|family|benchmark_version|case_type|severity)$/

/** The example with a word of its own in every private field, and one case held out. */
async function marked(stem, heldOutAt) {
  const benchmark = await example({ judges: true })
  let count = 0
  const mark = (text = '') => `${text} ${stem}${++count}`.trim()
  const deep = (value) =>
    JSON.parse(JSON.stringify(value), (key, part) =>
      typeof part === 'string' && !STRUCTURAL.test(key) ? mark(part) : part,
    )
  const note = () => noteOf({ name: 'case-comment' }, { field: 'x', text: mark(), on: 'x' }, mark())
  const unknown = () => [{ path: ['extra'], value: mark() }]

  for (const entry of benchmark.cases) {
    const { frontMatter, ...gold } = entry.gold
    entry.gold = {
      ...deep(gold),
      frontMatter: `${frontMatter}\nnote: ${mark()}`,
      unknown: unknown(),
    }
    const scope = () => ({ triggers: [mark()], doesNotTrigger: [mark()] })
    entry.details = {
      author: mark(),
      editors: [mark()],
      aimedAt: mark(),
      genericFails: { 6: { on: true, ...scope() }, 7: { on: true } },
      caseFails: [{ description: mark(), ...scope() }],
      waysToAct: [{ id: mark(), name: mark(), description: mark() }],
      checklists: { [latestPack(benchmark).criteria[0].key]: [mark()] },
      numbers: { separators: {}, intended: { x: mark() } },
      privacy: {
        labels: [{ kind: 'plant', original: mark(), label: '[PLANTA-1]' }],
        kept: [{ text: mark(), reason: mark(), by: mark() }],
        originals: { plant_context: mark() },
      },
    }
    entry.document.other_sections = [{ heading: mark(), text: mark() }]
    entry.notes.push(note())
    for (const response of entry.responses) {
      response.notes.push(note())
      response.unknown = unknown()
      for (const scoring of response.scorings) {
        const { form } = scoring
        scoring.unknown = unknown()
        const quotes = [{ about: 'generic:6', passage: mark(), start: 0, end: 1, text: mark() }]
        scoring.details = {
          wayToAct: mark(),
          ticked: { x: [mark()] },
          dismissed: { x: mark() },
          quotes,
        }
        Object.assign(form, { evaluation_id: mark(), reviewer_notes: mark() })
        if (form.reviewer_id === 'R02') form.reviewer_id = `${stem}.person`
        for (const given of Object.values(form.criterion_scores))
          Object.assign(given, { justification: mark(), justification_long: mark() })
        for (const fail of form.automatic_fails_triggered) {
          fail.justification = `«${mark(fail.justification)}»`
          if (fail.type === 'case_specific') fail.reference = mark(fail.reference)
        }
      }
    }
  }
  const heldOut = benchmark.cases[heldOutAt]
  heldOut.heldOut = true
  heldOut.document.plant_context = mark(heldOut.document.plant_context)
  for (const response of heldOut.responses) response.answer = deep(response.answer)
  heldOut.responses[0].provenance.subject_id = `${stem}-unannounced`
  for (const subject of benchmark.subjects) {
    subject.contact = mark()
    for (const version of subject.versions) version.notes = mark()
  }
  benchmark.subjects.push({ subject_id: `${stem}-unannounced`, provider: mark() })
  for (const judge of benchmark.judges)
    Object.assign(judge, { base_url: mark(), api_key_env: mark() })
  benchmark.notes.push(note(), noteOf(GLOSSARY, { term: mark(), kind: 'plant', aliases: [mark()] }))
  benchmark.attachments.push(
    {
      path: 'ideal_responses/v1.0/RO-FOUL-001_ideal.json',
      text: JSON.stringify({ text: mark('Ideal') }),
    },
    { path: 'responses/v1.0/example-alpha/_errors/call.txt', text: mark() },
    { path: 'subjects/endpoints.yaml', text: `subjects: [] # ${mark()}` },
  )
  return { benchmark, heldOutId: heldOut.document.case_id, count }
}

const holding = (files, needles) =>
  [...files]
    .filter(([path, body]) =>
      needles.some((one) => `${path} ${body}`.toLowerCase().includes(one.toLowerCase())),
    )
    .map(([path]) => path)

const STEM = 'zqmarcador'

async function markedExample(heldOutAt) {
  const secret = await newSecretKey({ test: true })
  const { benchmark, heldOutId, count } = await marked(STEM, heldOutAt)
  const needles = [STEM, heldOutId, secret.d, secret.saltSecret]
  const whole = exportOf(benchmark)
  expect(count).toBeGreaterThan(1500)
  expect(holding(whole, needles).length).toBeGreaterThan(100)
  return { benchmark, secret, needles, whole }
}

test('no private field reaches a release in Spanish, a bundle or an outside report', async () => {
  const { benchmark, secret, needles } = await markedExample(1)
  const { files, leaks } = await released(benchmark, secret, { language: 'es' })
  expect(leaks).toBeUndefined()
  expect([...files.keys()]).toContain('agreement/report.html')
  expect(holding(files, needles)).toEqual([])
  const { cases } = await planBundle(benchmark, await loadScanner())
  expect(holding(writeBundle(cases, { waive: 'A test' }), needles)).toEqual([])
  const report = fullReport(outsideStudy(scoreSheet(benchmark)), { resamples: 20, seed: 1 })
  for (const language of ['en', 'es'])
    expect(holding(await reportFiles(report, language, ['html', 'json', 'csv']), needles)).toEqual(
      [],
    )
})

test('no private field reaches the command’s release in English, or its log', async () => {
  const { secret, needles, whole } = await markedExample(4)
  const folder = scratchFolder()
  const [input, key, out] = ['in', 'key', 'out'].map((name) => join(folder, name))
  await writeOutput(input, whole)
  writeFileSync(key, await writeKeyFile(secret, ''))
  const options = ['--version', 'v1.0', '--key', key, '--out', out, '--waive', 'A test']
  const { status, stdout, stderr } = osmark('freeze', input, ...options)
  expect(status, stderr).toBe(0)
  expect(holding([['log', stdout + stderr]], needles), stderr).toEqual([])
  const files = filesOf(join(out, 'v1.0'))
  expect(files).toHaveProperty(['agreement/report.html'])
  expect(holding(Object.entries(files), needles)).toEqual([])
})
