import { NEUTRAL_DATE } from '#core/features/anonymize/finding'
import type { Benchmark } from '#core/model/benchmark'
import { caseOf, REPORTING_DATE } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import { packOf } from '#core/model/edition'
import { familyOf, maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { ruleIdsOf } from '#core/scoring/score-sheet'
import { freeCaseId } from './numbering'
import { ownRulesOf, withOwnRules } from './rules'

export interface NewCase {
  version: string
  family: string
  /** The auto-fail rule that the case is aimed at, by its id in a score sheet. */
  rule?: string
}

export function newCase(benchmark: Benchmark, request: NewCase, author: string): CaseContent {
  const { version, rule } = request
  const id = freeCaseId(benchmark, request)
  const blank: CaseContent = {
    version,
    heldOut: false,
    document: caseOf(packOf(benchmark, request), id, { [REPORTING_DATE]: NEUTRAL_DATE }),
    details: { author },
  }
  const content = withBlankGold(packOf(benchmark, request), blank, author)
  return rule ? aimedAt(benchmark, content, rule) : content
}

/** A new gold has every optional generic rule switched on. */
export function withBlankGold(pack: RubricPack, content: CaseContent, author: string): CaseContent {
  const { case_id } = content.document
  const optional = pack.generic_fails.filter((rule) => rule.optional)
  const genericFails = Object.fromEntries(optional.map(({ id }) => [id, { on: true }]))
  const answer = {
    case_id,
    family: familyOf(pack, case_id) ?? '',
    benchmark_version: content.version,
    case_type: pack.case_types[0]?.key ?? '',
    rubric_floor: Math.ceil(content.publishedBounds?.floor ?? 0),
    rubric_ceiling: Math.ceil(content.publishedBounds?.ceiling ?? maxTotal(pack)),
    accepted_main_hypotheses: [{ hypothesis: '', semantic_anchors: [] }],
    expected_key_signals: [''],
    non_ignorable_signals: [],
    accepted_requested_data: [{ datum: '', semantic_anchors: [] }],
    accepted_recommended_actions: [{ action: '', rationale: '' }],
    case_specific_automatic_fails: [],
    gold_author_id: author,
  }
  const frontMatter = 'gold_version: 1.0.0\nstatus: draft'
  return {
    ...content,
    gold: { frontMatter, proseBefore: '', answer, proseAfter: '' },
    details: { ...content.details, genericFails },
  }
}

function aimedAt(benchmark: Benchmark, content: CaseContent, ruleId: string): CaseContent {
  const [pack, { cases }] = [packOf(benchmark, content), benchmark]
  const marked = (rule: string) => ({ ...content, details: { ...content.details, aimedAt: rule } })
  const generic = pack.generic_fails.find(({ id }) => id === ruleId)
  if (generic && content.gold) {
    const { gold } = content
    const case_type = generic.case_types?.[0] ?? gold.answer.case_type
    return { ...marked(ruleId), gold: { ...gold, answer: { ...gold.answer, case_type } } }
  }
  // Where several editions hold the rule's case, the latest wording is taken.
  const sources = cases.filter((entry) => ruleId.startsWith(`${entry.document.case_id}/`))
  for (const entry of sources.reverse()) {
    const idOf = ruleIdsOf(entry)
    const own = ownRulesOf(entry).find(
      (rule) => idOf({ ...rule, type: 'case_specific', reference: rule.description }) === ruleId,
    )
    if (own) return withOwnRules(marked(own.description), pack.max_case_fails ? [own] : [])
  }
  return content
}
