import { writeMarkdownTable } from '#core/lib/formats/markdown-table'
import { fold } from '#core/lib/text/fold'
import type { Language } from '#core/lib/text/message'
import { sectionNamed } from '#core/model/case-file'
import {
  REPORTING_DATE,
  sectionOfKind,
  sectionsOf,
  type WithSections,
} from '#core/model/case-sections'
import type { Section } from '#core/model/pack-parts.schema'
import type { WholePack } from '#core/model/whole-pack'
import { isAnalysisOf, joinAnalysis } from './analysis'
import type { Block } from './blocks'
import type { Grid } from './grid'
import { joinTables, straighten } from './operating-table'
import { holdsReadings } from './sheet-blocks'
import { defaultHeader } from './templates'

/** A section's key, `omit`, or `private` for the gold's notes: conclusions would give the answer away. */
type Destination = string

/** A stretch of a report, with where it seems to belong. The author has the last word. */
export interface ReportPart {
  heading: string
  blocks: Block[]
  destination: Destination
}

/** The first sections of a new case, and what of its source must stay private. */
export type CaseStart = Record<string, string> & { privateNotes: string }

const fillable = (pack: WithSections) =>
  sectionsOf(pack).filter(({ key }) => key !== REPORTING_DATE)

export function destinationsOf(pack: WithSections): Destination[] {
  return [...fillable(pack).map(({ key }) => key), 'private', 'omit']
}

/** A report is sorted into the standard sections. Each part then goes to the pack's of that name or kind. */
export function placedIn(pack: WithSections, parts: ReportPart[]): ReportPart[] {
  return parts.map((part) => {
    const kind = sectionsOf({}).find(({ key }) => key === part.destination)?.kind
    if (!kind || !pack.sections) return part
    const named = fillable(pack).find(({ key }) => key === sectionNamed(part.heading, pack))?.key
    const destination = named ?? sectionOfKind(pack, kind) ?? sectionOfKind(pack, 'text') ?? 'omit'
    return { ...part, destination }
  })
}

const HEADINGS: [Destination, RegExp][] = [
  [
    'private',
    /diagnos|conclusi|causa|cause|hipotesis|hypothes|recomend|recommend|accion(es)? correct|corrective|soluci|solution|resoluci|resolution|autops|leccion|lesson|\bgold\b|discusi|discussion|veredicto|dictamen/,
  ],
  [
    'recent_history',
    /histor|cronolog|chronolog|timeline|antecedentes|eventos|events|sucesos|incidencias|secuencia|bitacora|\blog\b/,
  ],
  [
    'reporting_party',
    /^(informa(nte|do por)?|reportado por|elaborado por|autora?|reported by|prepared by|author)$/,
  ],
  [
    'plant_context',
    /context|descripci|description|instalaci|\bplanta?\b|background|pretrat|pretreat|sistema|system/,
  ],
  [
    'operational_data',
    /datos|data|lecturas|readings|parametros|parameters|medidas|measurements|analitica/,
  ],
]
const DATED =
  /^((dia|day|d) ?[-+−–]? ?\d|hace \d|\d{1,2}[/.-]\d{1,2}[/.-]\d{2}|\d{4}-\d{2}-\d{2}|(el )?\d{1,2} de [a-z]{4,10}\b|\d{1,2}\/\d{1,2}:)/
// "El lunes 21/10", "Desde el 17-oct", "On 3 October". Without the first word, 3/4 may be inches.
const DATED_SENTENCE =
  /^((desde |hasta )?el|on|since) ((lunes|martes|miercoles|jueves|viernes|sabado|domingo|dia|[a-z]{3,6}day),? )?\d{1,2}(\/\d{1,2}\b|-\d{1,2}-\d|(st|nd|rd|th)?[-/ ](de |of )?(ene|jan|feb|mar|a[bp]r|may|ju[nl]|ago|aug|sep|oct|nov|d[ie]c))/
const OPINION =
  /^(yo )?(creo|creemos|pienso|pensamos|sospecho|sospechamos|para mi|en mi opinion|al final (era|fue|resulto)|(i|we) (think|suspect|believe)|it turned out)\b/

function destinationOf(heading: string): Destination | undefined {
  const section = sectionNamed(heading)
  if (section) return section === 'case_id' || section === 'reporting_date' ? 'omit' : section
  const words = fold(heading).replace(/^[\d.) ]+|:$/g, '')
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0]
}

export function partsOf(blocks: Block[]): ReportPart[] {
  const parts: ReportPart[] = []
  let heading = ''
  let section: Destination | undefined
  let open: ReportPart | undefined
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'heading') {
      // A heading with nothing under it, or a line in bold, is text that must not vanish.
      if (heading && !open) parts.push(bareHeading(heading))
      heading = block.text
      // A title such as "Informe de diagnóstico" says nothing about what follows it.
      const isTitle = at === 0 && /informe|report/.test(fold(heading))
      // What comes after the conclusions stays private until a heading says otherwise.
      section =
        (isTitle ? undefined : destinationOf(heading)) ??
        (section === 'private' ? section : undefined)
      open = undefined
      continue
    }
    const destination = placeOf(block, section)
    // With no headings to go by, the author must be able to place each paragraph.
    const isAlone =
      block.kind === 'table' ||
      open?.blocks[0]?.kind === 'table' ||
      (!heading && block.kind === 'paragraph')
    if (open?.destination !== destination || isAlone)
      parts.push((open = { heading, blocks: [], destination }))
    open.blocks.push(block)
  }
  if (heading && !open) parts.push(bareHeading(heading))
  return parts
}

function bareHeading(text: string): ReportPart {
  return { heading: '', blocks: [{ kind: 'paragraph', text }], destination: 'omit' }
}

function placeOf(block: Block, section: Destination | undefined): Destination {
  if (block.kind === 'mail') return 'omit'
  if (section === 'private' || section === 'omit') return section
  if (block.kind === 'table') {
    const body = block.grid.slice(1)
    const isDiary =
      body.length > 0 && body.every((row) => DATED.test(fold(row[0] ?? '')) && !holdsReadings(row))
    if (isDiary || section === 'recent_history') return 'recent_history'
    return block.grid.filter(holdsReadings).length * 2 >= body.length ||
      section === 'operational_data'
      ? 'operational_data'
      : 'plant_context'
  }
  const label = /^([^:.]{3,40}):\s/.exec(block.text)?.[1]
  const labelled = label ? destinationOf(label) : undefined
  if (labelled === 'private' || labelled === 'reporting_party') return labelled
  const words = fold(block.text)
  if (OPINION.test(words)) return 'private'
  if (section) return section
  return DATED.test(words) || DATED_SENTENCE.test(words) ? 'recent_history' : 'plant_context'
}

export function startFromParts(
  pack: WholePack,
  parts: ReportPart[],
  language: Language,
): CaseStart {
  const partsFor = (destination: Destination) =>
    parts.filter((part) => part.destination === destination)
  function textOf({ key, kind }: Section) {
    const blocks = partsFor(key).flatMap((part) => part.blocks)
    if (kind === 'text') return markdownOf(blocks)
    const lines = blocks.flatMap(linesOf)
    if (kind === 'history') return lines.map((line) => `- ${line}`).join('\n')
    if (kind === 'line') return lines.join(', ').replace(/^[^:]{3,20}:\s/, '')
    const tables = blocks.flatMap((block) => (block.kind === 'table' ? [block.grid] : []))
    const isAnalysis = (grid: Grid) => isAnalysisOf(straighten(grid).map(([name = '']) => name))
    const joined = (grids: Grid[]): Block[] =>
      grids.length
        ? [{ kind: 'table', grid: joinTables(grids, defaultHeader(pack, language)) }]
        : []
    const readings = markdownOf([
      ...joined(tables.filter((grid) => !isAnalysis(grid))),
      ...blocks.filter((block) => block.kind !== 'table'),
    ])
    return joinAnalysis(
      { readings, analysis: markdownOf(joined(tables.filter(isAnalysis))) },
      language,
    )
  }
  return {
    ...Object.fromEntries(fillable(pack).map((section) => [section.key, textOf(section)])),
    privateNotes: partsFor('private')
      .map(({ heading, blocks }) => [heading, markdownOf(blocks)].filter(Boolean).join('\n\n'))
      .join('\n\n'),
  }
}

function linesOf(block: Block): string[] {
  if (block.kind !== 'table') return [block.text]
  return withoutHeader(block.grid).map(([first = '', ...rest]) =>
    [first, rest.filter(Boolean).join('; ')].filter(Boolean).join(': '),
  )
}

function withoutHeader(grid: Grid) {
  return /^(dia|fecha|day|date|cuando|when)$/.test(fold(grid[0]?.[0] ?? '')) ? grid.slice(1) : grid
}

function markdownOf(blocks: Block[]): string {
  return blocks
    .map((block, at) => {
      const gap =
        at === 0 ? '' : block.kind === 'item' && blocks[at - 1]?.kind === 'item' ? '\n' : '\n\n'
      if (block.kind === 'table') return gap + writeMarkdownTable(block.grid)
      return gap + (block.kind === 'item' ? '- ' : '') + block.text
    })
    .join('')
}
