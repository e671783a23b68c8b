import { passagesOf, quoteOf } from '#core/features/grading/passages'
import { checkAgainst, loneObjectIn, type Parsed } from '#core/io/lone-object'
import { isRecord } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import type { Answer } from '#core/model/response.schema'
import type { Quote } from '#core/model/scoring-details.schema'
import type { CriterionScores, ScoringContent, ScoringForm } from '#core/model/scoring.schema'
import { answerText, NO_WAY, type Brief } from './brief'

interface Evidence {
  justification: string
  quote: string
}

interface Reply {
  correctness: number
  way_to_act: string
  automatic_fails: (Evidence & { rule: string })[]
}

/** A judge's reply as a scoring, less who gave it and when. */
export interface Judgement {
  marks: Pick<ScoringForm, 'criterion_scores' | 'correctness' | 'automatic_fails_triggered'>
  details: NonNullable<ScoringContent['details']>
  /** The criteria and rules whose quotes are not in the response. */
  misquoted: string[]
}

/** `answer` is the response as the judge saw it. Anything short of a whole scoring is a failure. */
export function readJudgement(brief: Brief, answer: Answer, text: string): Parsed<Judgement> {
  const found = loneObjectIn(text)
  if (found.failure) return found
  const { automatic_fails: cited, way_to_act: way } = found.value
  if (!Array.isArray(cited)) return { failure: { kind: 'noSafetyAnswer' } }
  const checked = checkAgainst<Reply & Record<string, Evidence & { score: number }>>(brief.schema, {
    ...found.value,
    // It counts towards nothing, so a way that the gold does not list spoils no scoring.
    way_to_act: typeof way === 'string' && brief.ways.has(way) ? way : NO_WAY,
    automatic_fails: cited.map((fail: unknown) => withRuleId(brief, fail)),
  })
  if (checked.failure) return checked
  const reply = checked.value

  const evidence: (Evidence & { about: string; name: string })[] = []
  const criterion_scores: CriterionScores = {}
  for (const { key } of brief.pack.criteria) {
    const given = reply[key]
    if (!given?.justification.trim()) return invalid(`${key}.justification`)
    criterion_scores[key] = { score: given.score, justification: given.justification.trim() }
    evidence.push({ ...given, about: key, name: key })
  }
  const fails = new Map<string, ScoringForm['automatic_fails_triggered'][number]>()
  for (const given of reply.automatic_fails) {
    const rule = brief.rules.get(given.rule)
    if (!rule || !given.justification.trim()) return invalid('automatic_fails')
    const { id, type, reference, severity } = rule
    if (!fails.has(id))
      fails.set(id, { type, reference, severity, justification: given.justification.trim() })
    evidence.push({ ...given, about: id, name: given.rule })
  }

  const seen = comparable(answerText(brief.pack, answer))
  const misquoted = evidence.filter(({ quote }) => !isQuoted(quote, seen)).map(({ name }) => name)
  const quotes = evidence.flatMap(({ about, quote }) => locate(brief, answer, about, quote) ?? [])
  return {
    value: {
      marks: {
        criterion_scores,
        automatic_fails_triggered: [...fails.values()],
        correctness: reply.correctness,
      },
      details: {
        misquotes: misquoted.length > 0 || undefined,
        quotes: quotes.length ? quotes : undefined,
        wayToAct: brief.ways.size ? (brief.ways.get(reply.way_to_act) ?? '') : undefined,
      },
      misquoted,
    },
  }
}

const invalid = (detail: string) => ({ failure: { kind: 'invalid', detail } }) as const

/** A server that enforces no schema lets a model cite a rule as a number, or by its words. */
function withRuleId({ rules }: Brief, fail: unknown) {
  if (!isRecord(fail) || !['string', 'number'].includes(typeof fail.rule)) return fail
  const byWords = [...rules].find(([, { reference }]) => reference === String(fail.rule))
  return { ...fail, rule: byWords?.[0] ?? fail.rule }
}

/** Case, accents, quotation marks and kinds of dash do not make a quote false. */
function comparable(text: string) {
  return fold(
    text
      .normalize('NFKC')
      .replace(/["'«»“”‘’*`]/g, '')
      .replace(/[\p{Pd}−]/gu, '-'),
  )
}

/** An ellipsis may stand for words left out, and a full stop may close the quote. */
function isQuoted(quote: string, seen: string) {
  return comparable(quote)
    .split(/\[?\.{3}\]?/)
    .every((piece) => seen.includes(piece.trim().replace(/[.,;]$/, '')))
}

function locate({ pack }: Brief, answer: Answer, about: string, quote: string): Quote | undefined {
  const holders = passagesOf(pack, answer).filter(({ text }) => quote && text.includes(quote))
  const passage = holders.find(({ id }) => id.split('/')[0] === about) ?? holders[0]
  const start = passage?.text.indexOf(quote) ?? 0
  return passage && quoteOf(about, passage, { start, end: start + quote.length })
}
