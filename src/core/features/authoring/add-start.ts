import { joinAnalysis, splitAnalysis } from '#core/io/intake/analysis'
import { joinOperatingData, joinTables, splitOperatingData } from '#core/io/intake/operating-table'
import type { CaseStart } from '#core/io/intake/report-parts'
import type { Language } from '#core/lib/text/message'
import { sectionsOf, sectionTexts, underPack } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import type { Section } from '#core/model/pack-parts.schema'
import type { RubricPack } from '#core/model/pack.schema'

const joined = (gap: string, ...texts: (string | undefined)[]) =>
  texts.filter((text) => text?.trim()).join(gap)

/** Puts a note, a report or a log into a case, after what it has. `replaced` kinds start afresh. */
export function addStart(
  pack: RubricPack,
  content: CaseContent,
  { privateNotes, ...added }: CaseStart,
  language: Language,
  replaced: Section['kind'][] = [],
): CaseContent {
  const { gold } = content
  const source = underPack(pack, content.document)
  const texts = sectionTexts(source)
  const sections = sectionsOf(pack).flatMap(({ key, kind }) => {
    const [held = '', text] = [texts[key], added[key]]
    if (!text) return []
    if (kind === 'table') return [[key, withTables(held, text, replaced.includes(kind), language)]]
    const gap = { history: '\n', line: ', ', text: '\n\n' }[kind]
    return [[key, replaced.includes(kind) ? text : joined(gap, held.trim(), text)]]
  })
  return {
    ...content,
    document: { ...source, ...Object.fromEntries(sections) },
    gold: gold && {
      ...gold,
      proseBefore: gold.proseBefore.includes(privateNotes)
        ? gold.proseBefore
        : joined('\n\n', gold.proseBefore, privateNotes),
    },
  }
}

function withTables(held: string, added: string, replaces: boolean, language: Language) {
  const [old, fresh] = [splitAnalysis(held), splitAnalysis(added)]
  const merged = (part: 'readings' | 'analysis') =>
    !old[part].trim() || !fresh[part] || replaces
      ? fresh[part] || old[part]
      : withRows(old[part], fresh[part])
  const caption = old.caption ?? fresh.caption
  return joinAnalysis(
    { readings: merged('readings'), caption, analysis: merged('analysis') },
    language,
  )
}

/** A template's rows, which have only a name, give way to readings. */
function withRows(held: string, added: string) {
  const [old, fresh] = [splitOperatingData(held), splitOperatingData(added)]
  const kept = fresh.grid.length
    ? old.grid.filter((cells) => cells.slice(1).some(Boolean))
    : old.grid
  const tables = [kept, fresh.grid].filter(({ length }) => length > 1)
  return joinOperatingData({
    before: joined('\n\n', old.before, fresh.before),
    grid: tables.length > 1 ? joinTables(tables, []) : (tables[0] ?? []),
    after: joined('\n\n', old.after, fresh.after),
  })
}
