import { readMarkdownTable, writeMarkdownTable } from '#core/lib/formats/markdown-table'
import { tryCells } from '#core/lib/formats/table'
import { foldToKey } from '#core/lib/text/fold'
import { parseCase, sectionNamed } from '#core/model/case-file'
import {
  sectionOfKind,
  sectionsOf,
  sectionTexts,
  type WithSections,
} from '#core/model/case-sections'
import type { CaseDocument } from '#core/model/case.schema'

// A case file that went through a word processor, or was typed without the template.

/** Names that could also head an author's own section, so they count only for a missing one. */
const LOOSE_NAMES: Record<string, string> = {
  case_id: 'case caseid caso codigo codigo_del_caso identificador_del_caso id_de_caso',
  plant_context: 'plantcontext context planta descripcion_de_la_planta',
  operational_data: 'operationaldata datos datos_de_la_operacion datos_de_funcionamiento lecturas',
  recent_history: 'recenthistory history antecedentes cronologia historico historico_reciente',
  reporting_party: 'reportingparty reported_by quien_reporta reportado_por parte_informante',
  reporting_date: 'reportingdate date report_date fecha_del_reporte fecha_de_notificacion',
}

/** `parseCase`, which also finds a missing section under another kind of heading. */
export function parseRetypedCase(markdown: string, pack: WithSections = {}): CaseDocument {
  const strict = parseCase(markdown, pack)
  const isWhole = strict.case_id && Object.values(sectionTexts(strict)).every(Boolean)
  const parsed = isWhole ? strict : parseCase(withHeadings(markdown, pack), pack)
  const table = sectionOfKind(pack, 'table')
  return table ? { ...parsed, [table]: asMarkdownTable(sectionTexts(parsed)[table] ?? '') } : parsed
}

/** Heads each missing section where one line alone names it: `### Fecha`, `**2. Planta:**`. */
function withHeadings(markdown: string, pack: WithSections) {
  const lines = markdown.split('\n')
  const headed = new Set(
    lines.map((line) => sectionNamed(/^ {0,3}##([^#].*)/.exec(line)?.[1] ?? '', pack)),
  )
  const named = lines.map((line) => sectionOfLine(line, pack))
  for (const section of ['case_id', ...sectionsOf(pack).map(({ key }) => key)]) {
    const at = named.indexOf(section)
    if (headed.has(section) || at < 0 || at !== named.lastIndexOf(section)) continue
    lines[at] = `## ${section}`
    if (/^\s*(-{3,}|={3,})\s*$/.test(lines[at + 1] ?? '')) lines[at + 1] = ''
  }
  return lines.join('\n')
}

function sectionOfLine(line: string, pack: WithSections) {
  if (line.length > 80 || /^\s*([|\\]|[-*+] )/.test(line)) return undefined
  const name = foldToKey(line).replace(/^\d+_/, '')
  return (
    sectionNamed(name, pack) ??
    Object.entries(LOOSE_NAMES).find(([, names]) => names.split(' ').includes(name))?.[0]
  )
}

/** Readings pasted from a spreadsheet, with tabs or semicolons. Commas may be decimal, so stay. */
function asMarkdownTable(text: string) {
  if (readMarkdownTable(text).length > 0 || !/[\t;]/.test(text)) return text
  const { cells, fault } = tryCells(text, ['\t', ';'])
  if (fault) return text
  const rows = cells.filter((row) => row.some(Boolean))
  const start = rows.findIndex((row) => row.filter(Boolean).length > 1)
  const table = rows.slice(start)
  const width = table[0]?.length ?? 0
  if (start < 0 || table.length < 2 || table.some((row) => row.length > width || row.length < 2))
    return text
  const titles = rows.slice(0, start).map((row) => row.join(''))
  return [...titles, writeMarkdownTable(table)].join('\n\n')
}
