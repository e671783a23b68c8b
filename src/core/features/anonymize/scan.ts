import type { Language } from '#core/lib/text/message'
import { sectionNamed } from '#core/model/case-file'
import { REPORTING_DATE } from '#core/model/case-sections'
import type { GlossaryEntry, Label } from '#core/model/privacy.schema'
import { formatDay, isDay, parseDay } from './calendar'
import { doubtfulWords, likeliestKindOf } from './detect/doubtful'
import { echoTerms, findKnownTerms, glossaryTerms } from './detect/known-terms'
import { readTexts, type ReadText } from './detect/read-texts'
import { textBefore } from './detect/span'
import { clearingOf } from './doubts'
import {
  emptyPrivacy,
  NEUTRAL_DATE,
  type Doubt,
  type Fields,
  type Finding,
  type Scan,
  type ScanOptions,
} from './finding'
import { Labeller } from './labeller'
import { isAttested } from './lexicon/lookup'
import { languageOfTokens } from './passage'
import { withNamesakes, withPlacesJoined, type Mention } from './same-things'
import { Timeline } from './timeline'
import { countedDate, labelInSentence } from './wording'
import { keyOf, tightKeyOf } from './words'

type Read = ReadText & { field: string }

const NO_GLOSSARY: GlossaryEntry[] = []
const ARTICLE = /^(?:el |l[ao]s? |l['’])/i
const LAST_HEADING = /##([^\n#]+)\n\s*$/

/** Finds the identifiers in texts that belong together, each with the label that would replace it. */
export function scanFields(fields: Fields, options: ScanOptions = {}): Scan {
  const { glossary = NO_GLOSSARY, privacy = emptyPrivacy() } = options
  const read = readAll(fields, glossary, privacy.labels)
  const language = options.language ?? languageOfTokens(read.flatMap(({ words }) => words)) ?? 'es'
  const keepings = new Map(privacy.kept.map((keeping) => [tightKeyOf(keeping.text), keeping]))
  // What was kept without its article is kept with it.
  const keepingOf = (text: string) =>
    keepings.get(tightKeyOf(text)) ?? keepings.get(tightKeyOf(text.replace(ARTICLE, '')))
  const mentions = withPlacesJoined(
    withNamesakes(read.flatMap(mentionsIn)),
    (mention) => !keepingOf(textOf(mention)),
  ).filter((mention) => !(isReportingDate(mention) && textOf(mention) === NEUTRAL_DATE))
  const reported = mentions.find(isReportingDate)?.dates?.find(isDay)
  const dates = mentions.flatMap(({ dates }) => dates ?? [])
  const timeline = new Timeline(dates, language, parseDay(privacy.day_zero) ?? reported)
  const labeller = new Labeller(privacy.labels, Object.values(fields).join('\n'), language)

  const scan: Scan = {
    open: [],
    kept: [],
    language,
    dayZero: timeline.dayZero && formatDay(timeline.dayZero),
  }
  for (const mention of mentions) {
    const finding = findingOf(mention, timeline, labeller, language)
    const keeping = keepingOf(finding.text)
    if (keeping) scan.kept.push({ ...finding, keeping })
    else scan.open.push(finding)
  }
  if (options.cleared) {
    const cleared = new Set(options.cleared)
    scan.doubtful = read.flatMap(doubtsIn).filter((doubt) => !cleared.has(clearingOf(doubt)))
  }
  return scan
}

function readAll(fields: Fields, glossary: readonly GlossaryEntry[], labels: Label[]): Read[] {
  const read = readTexts(Object.entries(fields), glossaryTerms(glossary))
  const replaced = labels.map(({ kind, original, name }) => ({
    kind,
    name: name ?? keyOf(original),
  }))
  const echoes = echoTerms([...replaced, ...read.flatMap(mentionsIn)])
  for (const { claims } of read) findKnownTerms(claims, echoes)
  return read
}

function mentionsIn({ field, claims }: Read): Mention[] {
  const { passage } = claims
  return claims.spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => {
      const name = span.identity || keyOf(passage.plain.slice(span.start, span.end))
      return { ...span, field, passage, name }
    })
}

function doubtsIn({ field, claims, words }: Read): Doubt[] {
  const { passage } = claims
  return doubtfulWords(claims, words).map((word) => ({
    field,
    text: word.typed,
    start: passage.sourceOffset(word.start),
    end: passage.sourceOffset(word.end),
    kind: likeliestKindOf(word),
    isWord: isAttested(word.language, word.key),
  }))
}

function findingOf(
  mention: Mention,
  timeline: Timeline,
  labeller: Labeller,
  language: Language,
): Finding {
  const { field, kind, category, passage, name, fullName, dates = [] } = mention
  const [start, end] = [passage.sourceOffset(mention.start), passage.sourceOffset(mention.end)]
  const found = { field, kind, text: passage.typedAt(mention), start, end, name }
  if (isReportingDate(mention)) return { ...found, label: NEUTRAL_DATE, replacement: NEUTRAL_DATE }

  const counted = countedDate(mention, timeline, language)
  if (counted) {
    const guessed = dates.map((date) => timeline.read(date)).find(({ ambiguous }) => ambiguous)
    const readAs = guessed && isDay(guessed) ? formatDay(guessed) : undefined
    return { ...found, ...counted, ...(readAs && { readAs }) }
  }

  const label = labeller.labelOf({ kind, identity: name, category }, fullName)
  const parts = mention.parts?.map((part) => ({ text: passage.typedAt(part), name: part.name }))
  return { ...found, label, replacement: labelInSentence(label, mention), ...(parts && { parts }) }
}

function textOf({ passage, start, end }: Mention) {
  return passage.plain.slice(start, end)
}

function isReportingDate({ kind, field, passage, start }: Mention) {
  if (kind !== 'date') return false
  const heading = LAST_HEADING.exec(textBefore(passage.lower, start))?.[1]
  return (heading ? sectionNamed(heading) : field) === REPORTING_DATE
}
