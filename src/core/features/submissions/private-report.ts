import { zipSync } from 'fflate'
import { reportHtml } from '#core/features/agreement/export/html'
import { reportPdf } from '#core/features/agreement/export/pdf'
import { plansOf } from '#core/features/agreement/plan'
import type { Secrets } from '#core/features/anonymize/leaks/secrets'
import { oneLeaderboard } from '#core/features/audit/rows'
import { leaderboardTable } from '#core/features/audit/table'
import { entriesOf, type ReleaseContent } from '#core/features/releases/edition'
import { scanForLeaks } from '#core/features/releases/leak-scan'
import { publicBenchmark } from '#core/features/releases/public/benchmark'
import { criticalFailsIn } from '#core/features/releases/public/board'
import { sheetOfEdition } from '#core/features/releases/public/standings'
import { caseFiles } from '#core/io/write-benchmark'
import { mapValues } from '#core/lib/collections'
import { bytesOf, portableFiles, type OutputFiles } from '#core/lib/formats/files'
import type { Language } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { appealsIn } from './appeals'
import { privateDocument } from './report-document'
import { privatePhrases as phrases } from './submissions.phrases'

const OWN_FILES = /^(?:responses|scoring|reviews|judging)\//

/** One provider's own results. Its words are those that a release would publish, and pass the same scan. */
export async function privateReportFiles(
  edition: ReleaseContent,
  secrets: Secrets,
  subject: string,
  language: Language,
): Promise<OutputFiles> {
  const { pack, version } = edition
  const { rows } = oneLeaderboard(sheetOfEdition(edition), plansOf(edition.benchmark))
  const own = rows.filter((row) => row.subject === subject)
  if (!own.some(({ runs }) => runs.length))
    throw new Refusal(phrases.noResults, { subject, version })

  const artifacts = new Map([leaderboardTable(own)])
  const { benchmark } = await publicBenchmark(
    edition,
    secrets,
    { version, language, subject },
    async (entry) => {
      for (const [path, text] of caseFiles(pack, entry))
        if (OWN_FILES.test(path)) artifacts.set(path, text)
    },
  )
  artifacts.set('results/per_run.csv', resultTables(scoreSheet(benchmark)).get('per_run.csv') ?? '')
  const appeals = appealsIn(entriesOf(edition)).filter(
    ({ response }) => response.provenance?.subject_id === subject,
  )
  const document = privateDocument(
    { pack, version, subject, rows, fails: criticalFailsIn(benchmark, own), appeals },
    language,
  )
  const page = reportHtml(document)

  const [leak] = await scanForLeaks(new Map([...artifacts, ['report.html', page]]), secrets, pack)
  if (leak) throw new Refusal(phrases.leaks, { file: leak.file ?? '', why: leak.message })
  const zipped = zipSync(mapValues(Object.fromEntries(portableFiles(artifacts)), bytesOf), {
    mtime: new Date(2000, 0, 1),
  })
  return new Map<string, string | Uint8Array>([
    ['report.html', page],
    ['report.pdf', await reportPdf(document, 'landscape')],
    ['artifacts.zip', zipped],
  ])
}
