import { addStart } from '#core/features/authoring/add-start'
import { emptyPrivacy } from '#core/features/anonymize/finding'
import { joinAnalysis } from '#core/io/intake/analysis'
import type { Grid } from '#core/io/intake/grid'
import { joinOperatingData } from '#core/io/intake/operating-table'
import { say, type Language } from '#core/lib/text/message'
import { sectionOfKind } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import type { History } from './case-history'
import { caseWords as words } from './log.phrases'

/** What the author has chosen to take from a log. */
export interface Taken extends History {
  table: Grid
  note: string
  analysis: Grid
  /** The real date of day 0, if the log has dates. */
  dayZero?: string
  /** In place of the case's table and history, and not after them. */
  replaces: boolean
}

export function withLog(
  pack: RubricPack,
  content: CaseContent,
  taken: Taken,
  language: Language,
): CaseContent {
  const list = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n')
  const tables = {
    readings: joinOperatingData({ before: '', grid: taken.table, after: taken.note }),
    analysis: joinOperatingData({ before: '', grid: taken.analysis, after: '' }),
  }
  const start = {
    [sectionOfKind(pack, 'table') ?? '']: joinAnalysis(tables, language),
    [sectionOfKind(pack, 'history') ?? '']: list(taken.lines),
    privateNotes: taken.later.length ? `${say(words.later, language)}\n${list(taken.later)}` : '',
  }
  const filled = addStart(
    pack,
    content,
    start,
    language,
    taken.replaces ? ['table', 'history'] : [],
  )
  if (!taken.dayZero) return filled
  // The dates that are left in the case's prose will count from the same day.
  const privacy = { ...(content.details.privacy ?? emptyPrivacy()), day_zero: taken.dayZero }
  return { ...filled, details: { ...filled.details, privacy } }
}
