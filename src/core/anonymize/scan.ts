import { sectionNamed } from '#core/benchmark/case-file'
import type { Language } from '#core/text/message'
import { formatDay, isDay, parseDay } from './calendar'
import { detect } from './detect/detect'
import { echoTerms, findKnownTerms, glossaryTerms } from './detect/known-terms'
import { textBefore, type Span } from './detect/span'
import {
  emptyPrivacy,
  NEUTRAL_DATE,
  REPORTING_DATE_FIELD,
  type Fields,
  type Finding,
  type Scan,
  type ScanOptions,
} from './finding'
import { Labeller } from './labeller'
import { languageOfTokens, readPassage, type Passage } from './passage'
import type { GlossaryEntry, Label } from './privacy.schema'
import { Timeline } from './timeline'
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

  const relative = dates.map((date) => timeline.relative(date))
  if (relative.length > 0 && relative.every(Boolean)) {
    const label = relative.join(rangeLink(mention, language))
    const guessed = dates.map((date) => timeline.read(date)).find(({ ambiguous }) => ambiguous)
    const readAs = guessed && isDay(guessed) ? formatDay(guessed) : undefined
    return {
      ...found,
      label,
      replacement: dateInSentence(label, mention, language),
      ...(readAs && { readAs }),
    }
  }

  const label = labeller.labelOf({ kind, identity: name, category })
  return { ...found, label, replacement: labelInSentence(label, mention) + fullStopOf(mention) }
}

function labelInSentence(label: string, mention: Mention) {
  const { passage, start, end, inner, adjective } = mention
  if (adjective) return `de ${label}`
  if (!inner) return opensSentence(mention) ? capitalised(label) : label
  return (
    passage.typedAt({ start, end: inner.start }) +
    label +
    passage.typedAt({ start: inner.end, end })
  )
}

/** The dot of "S.L." may also be the one that ends its sentence. */
function fullStopOf({ kind, passage: { plain }, end, inner }: Mention) {
  const takesDot = kind === 'organisation' && plain[end - 1] === '.' && (inner?.end ?? end) === end
  return takesDot && /^(?: +[A-Z¿¡]| *\r?\n| *$)/.test(plain.slice(end, end + 8)) ? '.' : ''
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
  return (heading ? sectionNamed(heading) : field) === REPORTING_DATE_FIELD
}

function rangeLink(mention: Mention, language: Language) {
  const isPair = / (?:y|and) /i.test(textOf(mention))
  return { es: isPair ? ' y el ' : ' al ', en: isPair ? ' and ' : ' to ' }[language]
}

function dateInSentence(label: string, mention: Mention, language: Language) {
  if (opensSentence(mention)) return capitalised(label)
  const needsArticle = /\b(?:en|desde|hasta|entre|durante|para|y) $/.test(
    textBefore(mention.passage.lower, mention.start),
  )
  return language === 'es' && needsArticle ? `el ${label}` : label
}

function opensSentence({ passage, start }: Mention) {
  return (
    start === 0 || /(?:\n[-*•\s]*|^[-*•]\s+|[.!?]\s+)$/.test(textBefore(passage.plain, start, 8))
  )
}

function capitalised(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
