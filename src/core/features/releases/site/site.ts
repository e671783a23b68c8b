import { reportHtml } from '#core/features/agreement/export/html'
import { pictureSvg } from '#core/features/agreement/export/svg'
import type { ReportDocument, Table } from '#core/features/agreement/view/document'
import type { OutputFiles } from '#core/lib/formats/files'
import { LANGUAGES, say, type Language } from '#core/lib/text/message'
import type { RowNote } from '#core/model/published-board.schema'
import { asText } from '../public/data-card'
import { chartsOf } from './charts'
import { byEdition, shownRows, type VerifiedRelease } from './history'
import { boardPage, leaderboardOf } from './page'
import { sitePhrases as phrases } from './site.phrases'

export interface SiteChoices {
  /** The committee's. */
  name?: string
  /** As a `data:` address. */
  logo?: string
  /** That of the files with no language in their names. */
  language: Language
}

/** A page, a Markdown table and the charts, for each edition and language. It loads nothing from elsewhere. */
export function siteFiles(
  all: VerifiedRelease[],
  signed: RowNote[],
  { name, logo, language: usual }: SiteChoices,
): OutputFiles {
  const files: OutputFiles = new Map()
  const editions = byEdition(all)
  const nameOf = (stem: string, version: string, language: Language, ending: string) =>
    [stem, version !== editions[0]?.[0] && version, language !== usual && language, ending]
      .filter(Boolean)
      .join('.')

  for (const [version, releases] of editions)
    for (const language of LANGUAGES) {
      const { statement, board } = releases.at(-1) as VerifiedRelease
      const notes = signed
        .map(({ payload }) => payload)
        .filter(({ release }) =>
          releases.some(({ payloadSha256 }) => payloadSha256 === release.payload_sha256),
        )
      const page = boardPage({ statement, board, releases, notes }, language)
      const links = [
        ...editions.flatMap(([other]) =>
          other === version ? [] : { text: other, href: nameOf('index', other, language, 'html') },
        ),
        ...LANGUAGES.flatMap((other) =>
          other === language
            ? []
            : { text: say(phrases.language, other), href: nameOf('index', version, other, 'html') },
        ),
      ]
      const rows = shownRows(board, notes)
      files.set(nameOf('index', version, language, 'html'), reportHtml(page, { name, logo, links }))
      files.set(
        nameOf('leaderboard', version, language, 'md'),
        markdownOf(page, leaderboardOf(rows, language)),
      )
      for (const [chart, picture] of chartsOf(board, rows, language))
        files.set(`charts/${nameOf(chart, version, language, 'svg')}`, pictureSvg(picture))
    }
  return files
}

function markdownOf({ title, summary }: ReportDocument, { columns, rows, notes }: Table): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => asText(cell).replaceAll('|', '\\|')).join(' | ')} |`
  const table = [
    line(columns.map((column) => column.title)),
    line(columns.map(({ numeric }) => (numeric ? '--:' : '---'))),
    ...rows.map((cells) =>
      line(
        cells.map(({ text, detail }) =>
          detail ? `${text} (${detail.replace(/^\((.*)\)$/, '$1')})` : text,
        ),
      ),
    ),
  ]
  const lead = [summary.answer, ...summary.reasons.map(({ text }) => text)].join(' ')
  return `${[`# ${asText(title)}`, asText(lead), table.join('\n'), ...notes.map(asText)].join('\n\n')}\n`
}
