import { tightKeyOf } from '#core/features/anonymize/words'
import { mapValues } from '#core/lib/collections'
import type { CaseDetails } from '#core/model/case-details.schema'
import { sectionTexts } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import { loadScores } from '#core/model/long-text'
import type { RubricPack } from '#core/model/pack.schema'
import type { CasePrivacy } from '#core/model/privacy.schema'
import type { Answer } from '#core/model/response.schema'
import type { ScoringContent } from '#core/model/scoring.schema'

// All that leaves in a packet is built here, field by field. A field that is not named stays.

const GRADING_DETAILS = ['genericFails', 'caseFails', 'waysToAct', 'checklists'] as const
const AUTHORING_DETAILS = ['author', 'editors', 'origin', 'aimedAt', 'numbers'] as const
export const TRAVELLING_DETAILS = [...GRADING_DETAILS, ...AUTHORING_DETAILS]

const DOCUMENT_FIELDS = ['case_id', 'sections', 'preamble', 'other_sections'] as const

/** A case as someone who scores its responses needs it: without the gold's prose. */
export function caseToGrade(content: CaseContent): CaseContent {
  const { gold } = content
  return {
    ...pick(content, ['version', 'heldOut', 'publishedBounds']),
    document: { ...pick(content.document, DOCUMENT_FIELDS), ...sectionTexts(content.document) },
    gold: gold && { frontMatter: '', proseBefore: '', answer: gold.answer, proseAfter: '' },
    details: pick(content.details, GRADING_DETAILS),
  }
}

/** A case as its author and its reviewer share it: without the label map or the original text. */
export function caseToReview(content: CaseContent): CaseContent {
  const { gold, details } = content
  const text = tightKeyOf(JSON.stringify(content.document).replaceAll('\\n', ' '))
  // A name that was kept, and later replaced after all, is no longer in the text.
  const kept = details.privacy?.kept.filter((finding) => text.includes(tightKeyOf(finding.text)))
  return {
    ...caseToGrade(content),
    gold: gold && pick(gold, ['frontMatter', 'proseBefore', 'answer', 'proseAfter']),
    details: {
      ...pick(details, TRAVELLING_DETAILS),
      ...(kept?.length && { privacy: { labels: [], originals: {}, kept } }),
    },
  }
}

/** A case that came in a packet, with what never left this workspace put back from `home`. */
export function withWhatStayed(arrived: CaseContent, home: CaseContent): CaseContent {
  const travels: readonly string[] = TRAVELLING_DETAILS
  const stayed: CaseDetails = Object.fromEntries(
    Object.entries(home.details).filter(([field]) => !travels.includes(field)),
  )
  const privacy: CasePrivacy | undefined = stayed.privacy
    ? { ...stayed.privacy, kept: arrived.details.privacy?.kept ?? [] }
    : arrived.details.privacy
  return {
    ...arrived,
    gold: arrived.gold && { ...home.gold, ...arrived.gold },
    details: { ...stayed, ...arrived.details, ...(privacy && { privacy }) },
  }
}

/** The scored fields, in the pack's order: the order that a model wrote them in is a signature. */
export function scoredFields({ criteria }: RubricPack, answer: Answer): Answer {
  const fields = criteria.flatMap(({ key, parts = [] }) => {
    const field = answer[key]
    if (field === undefined) return []
    if (typeof field === 'string') return [[key, field]]
    const names = parts.map((part) => part.key)
    return [[key, field.map((item) => (typeof item === 'string' ? item : pick(item, names)))]]
  })
  return Object.fromEntries(fields) as Answer
}

export function ownScoring(scoring: ScoringContent): ScoringContent {
  return { ...pick(scoring, ['form', 'usedGold', 'details']), byJudge: false }
}

const AFTER_ANY_RULING = '9999-01-01T00:00:00.000Z'

/**
 * A reviewer's scoring, or another's ruling, as an arbiter gets it. An imported id spells the model's name, and models
 * are scored in batches, so the time is replaced by one that keeps only the `place` in the order.
 */
export function scoringToArbitrate(
  scoring: ScoringContent,
  place: number,
  mask: (text: string) => string,
  isLate: (scoring: ScoringContent) => boolean,
): ScoringContent {
  const { form, details = {}, usedGold, rivals } = scoring
  const scores = Object.entries(loadScores(form)).map(([key, given]) => {
    const { score, justification, justification_long: long } = given
    const masked = { justification: mask(justification), justification_long: long && mask(long) }
    return [key, { score, ...masked }] as const
  })
  return {
    byJudge: false,
    usedGold,
    rivals: rivals?.map((rival) => scoringToArbitrate(rival, place, mask, isLate)),
    details: {
      ...pick(details, ['quotes', 'wayToAct', 'ticked', 'omissions', 'ruledOn']),
      ...(details.dismissed && { dismissed: mapValues(details.dismissed, mask) }),
      ...(isLate(scoring) && { amendedAt: AFTER_ANY_RULING }),
    },
    form: {
      ...pick(form, ['reviewer_id', 'correctness']),
      evaluation_id: 'blind',
      scoring_timestamp_utc: new Date(Date.UTC(2000, 0, 1, 0, place)).toISOString(),
      criterion_scores: Object.fromEntries(scores),
      automatic_fails_triggered: form.automatic_fails_triggered.map((fail) => ({
        ...pick(fail, ['type', 'reference', 'severity']),
        justification: mask(fail.justification),
      })),
      reviewer_notes: mask(form.reviewer_notes),
    },
  }
}

/** How to clean text of makers' names and private ones, or of the second alone. */
export interface Cleaning {
  mask: (text: string) => string
  cut: (text: string) => string
}

/** A ruling, or a calibration's reference, as a reviewer gets it: unsigned, and naming no other scoring. */
export function scoringToCompare(
  scoring: ScoringContent,
  reviewer_id: string,
  cleaning: Cleaning,
): ScoringContent {
  const { form, details = {}, usedGold } = cleaned(scoring, cleaning)
  return {
    byJudge: false,
    usedGold,
    details: pick(details, ['quotes', 'wayToAct', 'dismissed']),
    form: { ...form, reviewer_id, reviewer_notes: '' },
  }
}

/** A member's own scoring that someone else stored here, by an import or in starting an edition. */
export function scoringToRecheck(
  scoring: ScoringContent,
  responseKey: string,
  cleaning: Cleaning,
): ScoringContent {
  const { form, details, usedGold } = cleaned(scoring, cleaning)
  return {
    byJudge: false,
    usedGold,
    details: { ...details, ...pick(scoring.details ?? {}, ['exposed', 'exposure']) },
    form: {
      ...form,
      ...pick(scoring.form, ['scoring_timestamp_utc']),
      evaluation_id: `eval-${responseKey}`,
    },
  }
}

/** It may cite an earlier gold, whose words held a name that has been replaced since. */
function cleaned(scoring: ScoringContent, { mask, cut }: Cleaning): ScoringContent {
  const { form, details = {}, usedGold } = scoringToArbitrate(scoring, 0, mask, () => false)
  const { quotes, wayToAct, ticked, omissions, dismissed } = details
  const fails = form.automatic_fails_triggered
  return {
    byJudge: false,
    usedGold,
    details: {
      quotes: quotes?.map((quote) => ({ ...quote, about: cut(quote.about) })),
      wayToAct: wayToAct && cut(wayToAct),
      ticked: ticked && mapValues(ticked, (items) => items.map(cut)),
      omissions: omissions?.map(cut),
      dismissed:
        dismissed &&
        Object.fromEntries(Object.entries(dismissed).map(([id, why]) => [cut(id), why])),
    },
    form: {
      ...form,
      automatic_fails_triggered: fails.map((fail) => ({ ...fail, reference: cut(fail.reference) })),
    },
  }
}

function pick<Source extends object, Field extends keyof Source>(
  source: Source,
  fields: readonly Field[],
): Pick<Source, Field> {
  const present = fields.filter((field) => source[field] !== undefined)
  return Object.fromEntries(present.map((field) => [field, source[field]])) as Pick<Source, Field>
}
