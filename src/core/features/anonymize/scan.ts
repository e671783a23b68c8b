import type { Language } from '#core/lib/text/message'
import { sectionNamed } from '#core/model/case-file'
import { REPORTING_DATE } from '#core/model/case-sections'
import type { GlossaryEntry, Label } from '#core/model/privacy.schema'
import { formatDay, isDay, parseDay } from './calendar'
import { detect } from './detect/detect'
import { echoTerms, findKnownTerms, glossaryTerms } from './detect/known-terms'
import { textBefore, type Span } from './detect/span'
import {
  emptyPrivacy,
  NEUTRAL_DATE,
  type Fields,
  type Finding,
  type Scan,
  type ScanOptions,
} from './finding'
import { Labeller } from './labeller'
import { languageOfTokens, readPassage, type Passage } from './passage'
import { Timeline } from './timeline'
import { countedDate, labelInSentence } from './wording'
import { keyOf, tightKeyOf } from './words'

interface Mention extends Span {
  field: string
  passage: Passage
}

const NO_GLOSSARY: GlossaryEntry[] = []
const LAST_HEADING = /##([^\n#]+)\n\s*$/

/** Finds the identifiers in texts that belong together, each with the label that would replace it. */
export function scanFields(fields: Fields, options: ScanOptions = {}): Scan {
  const { glossary = NO_GLOSSARY, privacy = emptyPrivacy() } = options
  const passages = Object.entries(fields).map(([field, text]) => ({
    field,
    passage: readPassage(text),
  }))
  const language =
    options.language ?? languageOfTokens(passages.flatMap(({ passage }) => passage.tokens)) ?? 'es'
  const mentions = mentionsIn(passages, glossary, privacy.labels).filter(
    (mention) => !(isReportingDate(mention) && textOf(mention) === NEUTRAL_DATE),
  )
  const reported = mentions.find(isReportingDate)?.dates?.find(isDay)
  const dates = mentions.flatMap(({ dates }) => dates ?? [])
  const timeline = new Timeline(dates, language, parseDay(privacy.day_zero) ?? reported)
  const labeller = new Labeller(privacy.labels, Object.values(fields).join('\n'), language)
  const keepings = new Map(privacy.kept.map((keeping) => [tightKeyOf(keeping.text), keeping]))

  const scan: Scan = {
    open: [],
    kept: [],
    dayZero: timeline.dayZero && formatDay(timeline.dayZero),
  }
  for (const mention of mentions) {
    const finding = findingOf(mention, timeline, labeller, language)
    const keeping = keepings.get(tightKeyOf(finding.text))
    if (keeping) scan.kept.push({ ...finding, keeping })
    else scan.open.push(finding)
  }
  return scan
}

function mentionsIn(
  passages: Pick<Mention, 'field' | 'passage'>[],
  glossary: readonly GlossaryEntry[],
  labels: Label[],
): Mention[] {
  const terms = glossaryTerms(glossary)
  const detected = passages.map((text) => ({ text, claims: detect(text.passage, terms) }))
  const found = detected.flatMap(({ text, claims }) =>
    claims.spans.map((span) => ({ kind: span.kind, name: nameOf({ ...span, ...text }) })),
  )
  const replaced = labels.map(({ kind, original, name }) => ({
    kind,
    name: name ?? keyOf(original),
  }))
  const echoes = echoTerms([...replaced, ...found])
  return detected.flatMap(({ text, claims }) => {
    findKnownTerms(claims, echoes)
    return claims.spans.toSorted((a, b) => a.start - b.start).map((span) => ({ ...span, ...text }))
  })
}

function findingOf(
  mention: Mention,
  timeline: Timeline,
  labeller: Labeller,
  language: Language,
): Finding {
  const { field, kind, category, passage, dates = [] } = mention
  const [start, end] = [passage.sourceOffset(mention.start), passage.sourceOffset(mention.end)]
  const name = nameOf(mention)
  const found = { field, kind, text: passage.typedAt(mention), start, end, name }
  if (isReportingDate(mention)) return { ...found, label: NEUTRAL_DATE, replacement: NEUTRAL_DATE }

  const counted = countedDate(mention, timeline, language)
  if (counted) {
    const guessed = dates.map((date) => timeline.read(date)).find(({ ambiguous }) => ambiguous)
    const readAs = guessed && isDay(guessed) ? formatDay(guessed) : undefined
    return { ...found, ...counted, ...(readAs && { readAs }) }
  }

  const label = labeller.labelOf({ kind, identity: name, category })
  return { ...found, label, replacement: labelInSentence(label, mention) }
}

function textOf({ passage, start, end }: Mention) {
  return passage.plain.slice(start, end)
}

function nameOf(mention: Mention) {
  return mention.identity || keyOf(textOf(mention))
}

function isReportingDate({ kind, field, passage, start }: Mention) {
  if (kind !== 'date') return false
  const heading = LAST_HEADING.exec(textBefore(passage.lower, start))?.[1]
  return (heading ? sectionNamed(heading) : field) === REPORTING_DATE
}
