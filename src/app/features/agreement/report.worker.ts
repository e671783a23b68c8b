import { expose } from 'comlink'
import { itemsBehind, type Drill } from '#core/features/agreement/drill'
import type { ReportFormat } from '#core/features/agreement/export/formats'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import {
  completeReport,
  fullReport,
  overallReport,
  type Report,
} from '#core/features/agreement/report'
import { outsideStudy, studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { studyOfTable } from '#core/features/agreement/study/of-table'
import { withoutNames } from '#core/features/agreement/study/study'
import type { RatingTable } from '#core/features/agreement/table/read'
import { composeReport } from '#core/features/agreement/view/compose'
import { itemList, itemScores } from '#core/features/agreement/view/items'
import { namesOf, shownRaters } from '#core/features/agreement/view/view'
import { words } from '#core/features/agreement/words.phrases'
import { offsetsOf } from '#core/features/panel/differences'
import { needsOf } from '#core/features/panel/needs'
import type { CsvDialect } from '#core/lib/formats/csv'
import { say, type Language } from '#core/lib/text/message'
import type { ScoreSheet } from '#core/scoring/sheet'
import { unpackSheet, type PackedSheet } from '#app/data/index/packed-sheet'

export interface ExportChoice {
  formats: ReportFormat[]
  language: Language
  outside: boolean
  dialect: CsvDialect
}

/** What a report is about. */
export type Source =
  { table: RatingTable; name: string } | { sheet: PackedSheet; plans: ValidationPlan[] }

// One worker serves one report, and is ended to cancel it or to start another.
let computed: Report | undefined
let held: { sheet: ScoreSheet; plans: ValidationPlan[] } | undefined

function report(): Report {
  if (!computed) throw new Error('No report has been started')
  return computed
}

function studyOf(source: Source, outside = false) {
  if ('sheet' in source)
    return (outside ? outsideStudy : studyOfSheet)(unpackSheet(source.sheet), source.plans)
  const study = studyOfTable(source.table, source.name)
  return outside ? withoutNames(study) : study
}

function base64Of(content: string | Uint8Array): string {
  const url = new FileReaderSync().readAsDataURL(new Blob([content as BlobPart]))
  return url.slice(url.indexOf(',') + 1)
}
declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string }

const api = {
  start(source: Source) {
    if ('sheet' in source) held = { sheet: unpackSheet(source.sheet), plans: source.plans }
    computed = overallReport(held ? studyOfSheet(held.sheet, held.plans) : studyOf(source))
  },
  /** What the panel lacks, and where it differs. It is asked once, which lets the sheet go. */
  way() {
    const needs = held && needsOf(held.sheet, held.plans, report())
    held = undefined
    return needs && { needs, offsets: offsetsOf(report().study) }
  },
  complete(onProgress?: (share: number) => void) {
    computed = completeReport(report(), onProgress)
  },
  show(language: Language, wanted?: string) {
    const { study, flagged } = report()
    const { raterName } = namesOf(study, language)
    const raters = shownRaters(study).map(({ id }) => ({ value: id, label: raterName(id) }))
    const focus = (raters.find(({ value }) => value === wanted) ?? raters[0])?.value
    return {
      document: composeReport(report(), language, focus),
      raters,
      focus,
      flagged: flagged.flatMap(({ item }) => study.items[item]?.key ?? []),
    }
  },
  behind(drill: Drill, language: Language, from: number, size: number) {
    const { study } = report()
    const all = itemsBehind(study, drill)
    return {
      items: itemList(study, all.slice(from, from + size), drill, language),
      total: all.length,
    }
  },
  scoresOf: (item: number, language: Language) => itemScores(report().study, item, language),
  /** The source is sent again for outsiders: to keep it would take more memory than the report. */
  async files({ formats, language, dialect }: ExportChoice, forOutsiders?: Source) {
    const { reportFiles } = await import('#core/features/agreement/export/files')
    const files = await reportFiles(
      forOutsiders ? fullReport(studyOf(forOutsiders, true)) : report(),
      language,
      formats,
      dialect,
    )
    return Object.fromEntries([...files].map(([name, content]) => [name, base64Of(content)]))
  },
}

export type ReportWorker = typeof api
export type Shown = ReturnType<ReportWorker['show']>
export type Way = ReturnType<ReportWorker['way']>
expose(api)

// A worker's first sentence loads the locales. It is said now, while the worker may still be waiting.
say(words.thin, 'en')
