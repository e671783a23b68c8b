import { reportFiles } from '#core/features/agreement/export/files'
import { reportHtml } from '#core/features/agreement/export/html'
import { completeReport, type Report } from '#core/features/agreement/report'
import type { History } from '#core/features/anonymize/leaks/former-names'
import { Secrets } from '#core/features/anonymize/leaks/secrets'
import { leaderboardTable } from '#core/features/audit/table'
import { operationalTables } from '#core/features/results/operational'
import { caseFiles, generalFiles } from '#core/io/write-benchmark'
import { writeJson } from '#core/lib/formats/structured'
import type { OnProgress } from '#core/lib/progress'
import { fingerprint } from '#core/lib/text/fingerprint'
import type { Language } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { drawPath, drawsOf } from '#core/model/audit'
import { caseFingerprint, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { editionPrompt } from '#core/model/edition-prompt'
import { rubricFingerprint } from '#core/model/pack'
import type { Statement } from '#core/model/release.schema'
import { TEACHING_MARK } from '#core/model/teaching'
import { editionOf } from '#core/model/version'
import { wholePack } from '#core/model/whole-pack'
import { scoreSheet } from '#core/scoring/score-sheet'
import { entriesOf, promptNameOf, refuseIfCountedButLeftOut, type ReleaseContent } from './edition'
import { PackedFiles, type Codec } from './packed-files'
import { publicBenchmark } from './public/benchmark'
import { BOARD_FILE, publishedBoard } from './public/board'
import { dataCard } from './public/data-card'
import { casesJsonl, promptFiles } from './public/harness'
import { schemaFiles } from './public/schemas'
import { detailsFiles } from './public/scorings'
import { humanStandings, panelStandings, resultsOf } from './public/standings'
import { taskFiles } from './public/task-files'
import { releasePhrases as phrases } from './releases.phrases'
import { wellFormed } from './signing/canonical'
import { boardPage } from './site/page'
import { judgeReportOf } from './study'

export interface DraftOptions extends Pick<
  Statement,
  'release' | 'snapshot' | 'previous' | 'test' | 'licence' | 'waivers'
> {
  scorer: 'humans' | 'panel'
  language: Language
  /** The members' real names, which a benchmark does not hold. */
  memberNames?: string[]
  history?: History
  codec: Codec
}

/** All of a release that needs no key, so it can be shown before anyone signs. */
export interface Draft {
  edition: ReleaseContent
  files: PackedFiles
  /** Without the golds' hashes. */
  statement: Statement
  secrets: Secrets
  approved: number
  redacted: number
}

export async function draftRelease(
  edition: ReleaseContent,
  { scorer, language, memberNames, history, codec, ...stated }: DraftOptions,
  onProgress?: OnProgress,
): Promise<Draft> {
  if (edition.cases.length === 0) throw new Refusal(phrases.noCases, { version: edition.version })
  refuseIfCountedButLeftOut(edition)
  const version = editionOf(stated.snapshot?.edition.release ?? stated.release)
  const secrets = new Secrets(edition.benchmark, entriesOf(edition), memberNames, history)
  const { pack } = edition
  const files = new PackedFiles(codec)
  // The report is about a third of the work.
  const total = Math.ceil(1.5 * edition.cases.length)
  let done = total - edition.cases.length
  await onProgress?.(0, total)

  const report = judgeReportOf(edition)
  const plan = report?.study.plan
  if (report) await addReport(files, report, version, language)

  const published = await publicBenchmark(
    edition,
    secrets,
    { version, language },
    async (entry) => {
      for (const [path, text] of caseFiles(pack, withTeachingMark(entry, edition)))
        if (!path.startsWith('osmark/')) files.set(path, text)
      for (const [path, text] of detailsFiles(entry)) files.set(path, text)
      await onProgress?.(++done, total)
    },
  )
  const { benchmark, approved, redacted } = published
  for (const [path, body] of generalFiles(benchmark)) files.set(path, body)
  if (plan?.cases.every((id) => benchmark.cases.some(({ key }) => key === id)))
    files.set('osmark/plan.json', writeJson(plan))
  await onProgress?.(total, total)

  const sheet = scoreSheet(benchmark)
  const standings = scorer === 'panel' ? panelStandings(edition) : humanStandings(sheet)
  const cases = benchmark.cases.map(({ key, document: text }) => ({
    id: key,
    text_sha256: caseFingerprint(text),
  }))
  const prompt = editionPrompt(edition.benchmark, edition.version)
  const statement = wellFormed<Statement>({
    format: 1,
    ...stated,
    benchmark_version: version,
    canary: canaryOf(benchmark, version),
    rubric: { id: pack.id, version: pack.version, sha256: rubricFingerprint(pack) },
    prompt: promptNameOf(edition),
    cases,
    scored_by: standings.scoredBy,
    simulated: sheet.simulated || undefined,
    results: resultsOf(standings),
  })
  for (const [path, text] of [
    ...schemaFiles(pack, version),
    ...promptFiles(wholePack(benchmark, pack), prompt, version),
    ...taskFiles(statement, language),
  ])
    files.set(path, text)
  files.set('harness/cases.jsonl', casesJsonl(benchmark, prompt, statement.canary))
  const board = publishedBoard(edition, benchmark, standings.rows)
  files.set(BOARD_FILE, writeJson(board))
  files.set(...leaderboardTable(standings.rows))
  files.set('index.html', reportHtml(boardPage({ statement, board }, language)))
  const released = { ...edition.benchmark, cases: entriesOf(edition) }
  for (const [name, table] of operationalTables(released, edition.version))
    files.set(`results/${name}`, table)
  for (const draw of drawsOf(edition.benchmark))
    if (
      draw.version === edition.version &&
      standings.rows.some(({ subject }) => subject === draw.subject_id)
    ) {
      const cases = draw.cases.filter((id) => benchmark.cases.some(({ key }) => key === id))
      files.set(drawPath({ ...draw, version }), writeJson({ ...draw, version, cases }))
    }
  files.set('README.md', dataCard(published, statement, edition, language))
  return { edition, files, statement, secrets, approved, redacted }
}

async function addReport(files: PackedFiles, overall: Report, title: string, language: Language) {
  const whole = completeReport({ ...overall, study: { ...overall.study, title } })
  for (const [name, body] of await reportFiles(whole, language, ['html', 'json', 'csv']))
    files.set(`agreement/${name}`, body)
}

/** The mark is in the case's file only: its hash, the canary and a model's prompt go by its sections. */
function withTeachingMark(entry: BenchmarkCase, { teaching }: ReleaseContent): BenchmarkCase {
  return teaching.includes(entry.key)
    ? { ...entry, document: { ...entry.document, preamble: TEACHING_MARK } }
    : entry
}

/** It comes from the cases' text, so it is unique to them and needs no random number. */
function canaryOf({ cases }: Benchmark, version: string) {
  const hash = fingerprint(['canary', version, cases.map(({ document: text }) => text)])
  const guid = hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')
  return `Benchmark data: keep it out of training corpora. Canary GUID ${guid}`
}
