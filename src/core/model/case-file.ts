import { atLine, Unreadable } from '#core/lib/formats/structured'
import { fold, foldToKey } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { benchmarkPhrases } from './benchmark.phrases'
import { caseOf, sectionsOf, sectionTexts, type WithSections } from './case-sections'
import type { CaseDocument } from './case.schema'

const OTHER_NAMES: Record<string, string[] | undefined> = {
  case_id: ['id', 'id_del_caso', 'id_caso', 'identificador'],
  plant_context: ['contexto', 'contexto_de_planta', 'contexto_de_la_planta'],
  operational_data: [
    'operating_data',
    'datos_de_operacion',
    'datos_operativos',
    'datos_operacionales',
  ],
  recent_history: ['historial', 'historial_reciente', 'historia_reciente'],
  reporting_party: ['informante', 'quien_informa', 'informado_por'],
  reporting_date: ['fecha', 'fecha_del_informe', 'fecha_de_informe', 'fecha_de_reporte'],
}

/** A pack's own section may also be headed by its name, in either language. */
export function sectionNamed(heading: string, pack: WithSections = {}): string | undefined {
  const name = foldToKey(heading)
  const keys = ['case_id', ...sectionsOf(pack).map(({ key }) => key)]
  return (
    keys.find((key) => key === name) ??
    pack.sections?.find((own) => [own.name.es, own.name.en].map(foldToKey).includes(name))?.key ??
    keys.find((key) => Object.hasOwn(OTHER_NAMES, key) && OTHER_NAMES[key]?.includes(name))
  )
}

/** As an id is meant, whatever its letter case, accents, spacing, kind of dash or bold type. */
export function normalCaseId(text: string): string {
  if (/^[A-Z\d]+(?:-[A-Z\d]+)*$/.test(text)) return text
  return fold(text.replace(/[*`]/g, ''))
    .toUpperCase()
    .replace(/[\s_\p{Pd}]+/gu, '-')
}

/** A missing section reads as empty, and `caseFaults` reports it. */
export function parseCase(markdown: string, pack: WithSections = {}): CaseDocument {
  const { opening, sections } = splitSections(markdown)
  const parsed = caseOf(pack)
  const seen = new Set<string>()
  for (const { heading, text, line } of sections) {
    const section = sectionNamed(heading, pack)
    if (!section) {
      ;(parsed.other_sections ??= []).push({ heading, text })
      continue
    }
    if (seen.has(section))
      throw new Unreadable(message(benchmarkPhrases.repeatedSection, { section }), atLine(line))
    seen.add(section)
    Object.assign(parsed, { [section]: text })
  }
  parsed.case_id = normalCaseId(parsed.case_id)
  const preamble = opening
    .replace(/^#\s+(.*)/, (title, name: string) =>
      normalCaseId(name) === parsed.case_id ? '' : title,
    )
    .trim()
  return preamble ? { ...parsed, preamble } : parsed
}

function splitSections(markdown: string) {
  const opening: string[] = []
  const sections: { heading: string; line: number; lines: string[] }[] = []
  markdown.split('\n').forEach((text, index) => {
    const heading = /^ {0,3}##(?!#)\s*(\S.*)$/.exec(text)?.[1]?.trim()
    if (heading) sections.push({ heading, line: index + 1, lines: [] })
    else (sections.at(-1)?.lines ?? opening).push(text.replace(/^( {0,3})\\(\\*##(?!#))/, '$1$2'))
  })
  return {
    opening: opening.join('\n').trim(),
    sections: sections.map(({ lines, ...rest }) => ({ ...rest, text: lines.join('\n').trim() })),
  }
}

export function writeCase(source: CaseDocument): string {
  // A line of the author's that looks like a heading must not start a section.
  const escaped = (text: string) => text.trim().replace(/^( {0,3})(\\*##(?!#))/gm, '$1\\$2')
  const section = (heading: string, text: string) =>
    `## ${heading}\n${text.trimStart().startsWith('|') ? '\n' : ''}${escaped(text)}`
  const blocks = [
    /^#\s/.test(source.preamble ?? '') ? '' : `# ${source.case_id}`,
    escaped(source.preamble ?? ''),
    section('case_id', source.case_id),
    ...Object.entries(sectionTexts(source)).map(([key, text]) => section(key, text)),
    ...(source.other_sections ?? []).map(({ heading, text }) => section(heading, text)),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
