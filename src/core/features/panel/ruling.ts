import type { Study } from '#core/features/agreement/study/study'
import { correctedScoring, type Correction } from '#core/features/grading/correction'
import { guideOf, type Guide } from '#core/features/grading/guide'
import { maskOf } from '#core/features/grading/mask'
import { standingReviews } from '#core/features/grading/work'
import { noteChange, scoringChange } from '#core/journal/kinds'
import { type Change } from '#core/journal/record'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { failId } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { loadAnswer, loadScores } from '#core/model/long-text'
import { scaleOf } from '#core/model/pack'
import type { Answer } from '#core/model/response.schema'
import { hasSeenScorings, SCORINGS_SEEN } from '#core/model/review-notes'
import { roleOf } from '#core/model/rulings'
import type { ScoringContent, TriggeredFail } from '#core/model/scoring.schema'
import { countedOf } from '#core/scoring/counted'
import {
  criticalFailsOf,
  disputedFails,
  panelScorings,
  RULING,
  rulingsOn,
  SAFETY,
  type Disagreement,
} from './disagreements'
import { panelPhrases as phrases } from './panel.phrases'
import type { Cause, Ruling } from './ruling.schema'

interface Side {
  rater: string
  byJudge: boolean
  score: number
  justification: string
  quotes: string[]
}

/** What the page is told. It names no model, and shows neither side until the member has scored. */
export interface RulingItem {
  caseKey: string
  guide: Guide
  answer: Answer
  /** For safety, by `failId`: the rules at issue. */
  rules: string[]
  revealed?: {
    own: Pick<Ruling, 'score' | 'justification'>
    sides: Side[]
    /** The score that would count if the human erred. */
    corrected: number
  }
}

/** One member's ruling on one disagreement. */
export class Hearing {
  private readonly counted: ScoringContent
  private readonly fails: TriggeredFail[]
  private readonly guide: Guide

  constructor(
    private readonly benchmark: Benchmark,
    private readonly study: Study,
    private readonly found: Disagreement,
    private readonly member: string,
  ) {
    const pack = packOf(benchmark, found.entry)
    this.counted = countedOf(pack, found)?.scoring as ScoringContent
    this.fails = found.part === SAFETY ? disputedFails(benchmark, study, found) : []
    this.guide = guideOf(pack, found.entry, this.fails)
  }

  private get own() {
    return rulingsOn(this.found).findLast(
      ({ author, value }) => author === this.member && value.part === this.found.part,
    )
  }

  private correctedBy({ score }: Ruling) {
    return score === this.found.human ? this.found.panel : score
  }

  item(): RulingItem {
    const { found, own } = this
    const mask = maskOf(this.benchmark)
    const scorings = [this.counted, ...panelScorings(this.study, found)]
    return {
      caseKey: found.entry.key,
      guide: this.guide,
      answer: mask(loadAnswer(found.response)),
      rules: this.fails.map(failId),
      revealed: own && {
        own: { score: own.value.score, justification: own.value.justification },
        sides: scorings.map((scoring) => sideOf(scoring, found.part, mask.text)),
        corrected: this.correctedBy(own.value),
      },
    }
  }

  /** It is stored before the sides are shown, and cannot be changed afterwards. */
  scoreBlind({ score, justification, usedGold }: Omit<Ruling, 'part' | 'cause'>): Change[] {
    const { entry, response, part } = this.found
    const criterion = packOf(this.benchmark, entry).criteria.find(({ key }) => key === part)
    if (this.own) return []
    if (usedGold !== this.guide.stamp) throw new Refusal(phrases.gone)
    if (!(criterion ? scaleOf(criterion) : [0, 1]).includes(score) || !justification.trim())
      throw new Refusal(phrases.sayWhy)
    const by = { author: this.member, about: response.key }
    return [
      noteChange(RULING, { part, score, justification: justification.trim(), usedGold }, by),
      ...(hasSeenScorings(response, this.member) ? [] : [noteChange(SCORINGS_SEEN, {}, by)]),
    ]
  }

  /** Correcting the human is an arbiter's ruling. So is upholding a critical fail that one person cited. */
  decide(cause: Cause): Change[] {
    const { own, found } = this
    if (!own) throw new Refusal(phrases.sayWhy)
    const about = found.response.key
    const note = noteChange(
      RULING,
      { ...own.value, cause },
      { author: this.member, about, key: own.key },
    )
    const isUnconfirmed = roleOf(this.counted) === 'reviewer' && standingReviews(found).length < 2
    const upholds = cause === 'judge' && found.part === SAFETY && found.human === 1 && isUnconfirmed
    if (cause !== 'human' && !upholds) return [note]
    return [note, scoringChange(about, this.ruled(upholds ? undefined : own.value))]
  }

  private correctionBy(ruling: Ruling): Correction {
    const { part } = this.found
    const score = this.correctedBy(ruling)
    // Someone who changed their mind on seeing the judges' reasons takes those.
    const judge = panelScorings(this.study, this.found)
      .map((one) => sideOf(one, part))
      .find((side) => side.score === score)
    const justification = (ruling.score !== score && judge?.justification) || ruling.justification
    if (part !== SAFETY) return { scores: { [part]: { score, justification } } }
    if (score) return { added: this.fails.slice(0, 1).map((fail) => ({ ...fail, justification })) }
    return {
      dismissed: Object.fromEntries(this.fails.map((fail) => [failId(fail), justification])),
    }
  }

  /** A fail that only a judge had quoted the response for takes that quote. */
  private ruled(ruling?: Ruling): ScoringContent {
    const scoring = correctedScoring(
      this.found,
      this.counted,
      this.member,
      ruling ? this.correctionBy(ruling) : {},
    )
    const { quotes = [] } = scoring.details ?? {}
    const cited = scoring.form.automatic_fails_triggered.map(failId)
    const evidence = panelScorings(this.study, this.found)
      .flatMap(({ details }) => details?.quotes ?? [])
      .filter(({ about }) => cited.includes(about) && !quotes.some((one) => one.about === about))
    return {
      ...scoring,
      details: { ...scoring.details, quotes: [...quotes, ...evidence.slice(0, 1)], onPanel: true },
    }
  }
}

function sideOf(scoring: ScoringContent, part: string, mask = (text: string) => text): Side {
  const { form, byJudge, details } = scoring
  const fails = criticalFailsOf(scoring)
  const { score, justification } = loadScores(form)[part] ?? {
    score: Number(fails.length > 0),
    justification: fails.map((fail) => fail.justification).join(' '),
  }
  const topics = part === SAFETY ? fails.map(failId) : [part]
  const quotes = (details?.quotes ?? []).flatMap(({ about, text }) =>
    topics.includes(about) ? mask(text) : [],
  )
  return { rater: form.reviewer_id, byJudge, score, justification: mask(justification), quotes }
}
