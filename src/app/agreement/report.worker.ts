import { expose } from 'comlink'
import { itemsBehind, type Drill } from '#core/agreement/drill'
import { reportFiles } from '#core/agreement/export/files'
import type { ReportFormat } from '#core/agreement/export/formats'
import type { ValidationPlan } from '#core/agreement/plan.schema'
import { completeReport, fullReport, overallReport, type Report } from '#core/agreement/report'
import { outsideStudy, studyOfSheet } from '#core/agreement/study/of-sheet'
import { studyOfTable } from '#core/agreement/study/of-table'
import { withoutNames } from '#core/agreement/study/study'
import type { RatingTable } from '#core/agreement/table/read'
import { composeReport } from '#core/agreement/view/compose'
import { itemList, itemScores } from '#core/agreement/view/items'
import { namesOf, shownRaters } from '#core/agreement/view/view'
import type { CsvDialect } from '#core/formats/csv'
import type { ScoreSheet } from '#core/scoring/sheet'
import type { Language } from '#core/text/message'
import { unpackSheet, type PackedSheet } from '#app/results/packed-sheet'

export interface ExportChoice {
  formats: ReportFormat[]
  language: Language
  outside: boolean
  dialect: CsvDialect
}

// One worker serves one report, and is ended to cancel it or to start another.
let source: { sheet: ScoreSheet; plans: ValidationPlan[] } | undefined
let computed: Report | undefined

function report(): Report {
  if (!computed) throw new Error('No report has been started')
  return computed
}

function base64Of(content: string | Uint8Array): string {
  const url = new FileReaderSync().readAsDataURL(new Blob([content as BlobPart]))
  return url.slice(url.indexOf(',') + 1)
}
declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string }

const api = {
  startSheet(packed: PackedSheet, plans: ValidationPlan[]) {
    source = { sheet: unpackSheet(packed), plans }
    computed = overallReport(studyOfSheet(source.sheet, plans))
  },
  startTable(table: RatingTable, name: string) {
    computed = overallReport(studyOfTable(table, name))
  },
  complete(onProgress: (share: number) => void) {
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
  async files({ formats, language, outside, dialect }: ExportChoice) {
    const study = () =>
      source ? outsideStudy(source.sheet, source.plans) : withoutNames(report().study)
    const files = await reportFiles(
      outside ? fullReport(study()) : report(),
      language,
      formats,
      dialect,
    )
    return Object.fromEntries([...files].map(([name, content]) => [name, base64Of(content)]))
  },
}

export type ReportWorker = typeof api
export type Shown = ReturnType<ReportWorker['show']>
expose(api)
