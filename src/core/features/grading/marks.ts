import { failId } from '#core/model/cited'
import { loadScores } from '#core/model/long-text'
import { scaleOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import type { ScoringContent } from '#core/model/scoring.schema'
import { outcomeOf, type Outcome } from '#core/model/verdict'
import { type Guide } from './guide'
import type { Marks } from './review.schema'

export function blankMarks(): Marks {
  return { criteria: {}, fails: {}, quotes: [], notes: '' }
}

/** A scoring without its ids and times, which can spell out who wrote the response. */
export function marksOf({ form, details = {} }: ScoringContent): Marks {
  const { ticked, omissions, dismissed, quotes = [], wayToAct, exposure } = details
  return {
    criteria: Object.fromEntries(
      Object.entries(loadScores(form)).map(
        ([key, { score, justification, justification_long: long }]) => [
          key,
          { score, justification, long, ticked: ticked?.[key] },
        ],
      ),
    ),
    correctness: form.correctness,
    wayToAct,
    fails: Object.fromEntries([
      ...Object.entries(dismissed ?? {}).map(([id, justification]) => [
        id,
        { triggered: false, justification },
      ]),
      ...form.automatic_fails_triggered.map((fail) => [
        failId(fail),
        {
          triggered: true,
          justification: fail.justification,
          omission: omissions?.includes(failId(fail)),
        },
      ]),
    ]),
    quotes,
    notes: form.reviewer_notes,
    recognised: exposure?.includes('declared'),
  }
}

/** The total so far, with every criterion not yet scored at zero. */
export function outcomeOfMarks(pack: RubricPack, guide: Guide, marks: Marks): Outcome {
  return outcomeOf(pack, guide.bounds, {
    scores: pack.criteria.map(({ key }) => marks.criteria[key]?.score ?? 0),
    fails: guide.rules.filter(({ id }) => marks.fails[id]?.triggered),
  })
}

/** The parts of a scoring that are not criteria. No criterion's key can hold a colon. */
export const CORRECTNESS = ':correctness'
export const WAY = ':way'

/** Characters of a long justification, as the committee's schema asks. */
const LEAST_LONG = 50

/** Something that keeps a scoring from being submitted. */
export interface Gap {
  /** A criterion's key, a rule's id, CORRECTNESS or WAY. */
  part: string
  lacks: 'score' | 'justification' | 'length' | 'choice' | 'quote' | 'decision'
}

/** An arbiter answers only for the parts that are `open`, and must decide those `disputed`. */
export function gapsIn(
  pack: RubricPack,
  { guide, open, disputed = [] }: { guide: Guide; open?: string[]; disputed?: string[] },
  marks: Marks,
): Gap[] {
  const gaps: Gap[] = []
  const need = (part: string, lacks: Gap['lacks'], met: unknown) => {
    if (!met && (open?.includes(part) ?? true)) gaps.push({ part, lacks })
  }
  for (const criterion of pack.criteria) {
    const { score = NaN, justification = '', long = '' } = marks.criteria[criterion.key] ?? {}
    need(criterion.key, 'score', scaleOf(criterion).includes(score))
    need(criterion.key, 'justification', justification.trim())
    need(criterion.key, 'length', !long.trim() || long.trim().length >= LEAST_LONG)
  }
  need(
    CORRECTNESS,
    'choice',
    pack.correctness.some(({ value }) => value === marks.correctness),
  )
  if (guide.wayRequired)
    need(WAY, 'choice', marks.wayToAct === '' || guide.ways.some(({ id }) => id === marks.wayToAct))
  for (const { id, byOmission } of guide.rules) {
    const fail = marks.fails[id]
    const isDisputed = disputed.includes(id)
    if (isDisputed) need(id, 'decision', fail)
    if (fail && (fail.triggered || isDisputed)) need(id, 'justification', fail.justification.trim())
    if (fail?.triggered && !byOmission && !fail.omission)
      need(
        id,
        'quote',
        marks.quotes.some(({ about }) => about === id),
      )
  }
  return gaps
}
