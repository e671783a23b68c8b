import { rulesInForce, type RuleInForce } from '#core/features/authoring/rules'
import { Refusal } from '#core/lib/text/problem'
import { boundsOf } from '#core/model/benchmark'
import type { WayToAct } from '#core/model/case-details.schema'
import type { CaseContent, CaseDocument, GoldAnswer } from '#core/model/case.schema'
import { failId } from '#core/model/cited'
import type { RubricPack } from '#core/model/pack.schema'
import type { TriggeredFail } from '#core/model/scoring.schema'
import { stampOf } from '#core/model/stamp'
import type { Bounds } from '#core/model/verdict'
import { reviewPhrases } from './grading.phrases'

export type Rule = RuleInForce & { id: string }

/** A case as a grader needs it: none of its author's notes, and nothing about any response. */
export interface Guide {
  document: CaseDocument
  gold: GoldAnswer
  prose: string
  /** Changes whenever anything that a response is scored against does. */
  stamp: string
  bounds: Bounds
  rules: Rule[]
  /** By criterion key: what the top score needs. */
  checklists: Record<string, string[]>
  ways: WayToAct[]
  /** The author named the ways. Otherwise they are the accepted actions, which may be steps of one. */
  wayRequired: boolean
}

/** A fail that is `cited` stays on the list after its rule has gone, so that none is dropped unseen. */
export function guideOf(
  pack: RubricPack,
  content: CaseContent,
  cited: TriggeredFail[] = [],
): Guide {
  const { document, gold, details } = content
  if (!gold) throw new Refusal(reviewPhrases.noGold, { id: document.case_id })
  const rules = new Map<string, Rule>()
  for (const rule of [
    ...rulesInForce(pack, content),
    ...cited.map((fail) => formerRule(pack, fail)),
  ])
    if (!rules.has(failId(rule))) rules.set(failId(rule), { ...rule, id: failId(rule) })
  const named = details.waysToAct ?? []
  const actions = gold.answer.accepted_recommended_actions.map(({ action }) => ({
    id: action,
    name: action,
    description: '',
  }))
  return {
    document,
    gold: gold.answer,
    prose: [gold.proseBefore.replace(/^\s*# .*/, ''), gold.proseAfter].join('\n\n').trim(),
    stamp: stampOf(content).marking,
    bounds: boundsOf(pack, content),
    rules: [...rules.values()],
    checklists: details.checklists ?? {},
    ways: named.length ? named : actions.length > 1 ? actions : [],
    wayRequired: named.length > 0,
  }
}

function formerRule(pack: RubricPack, { type, reference, severity }: TriggeredFail): RuleInForce {
  const generic = pack.generic_fails.find(({ id }) => type === 'generic' && id === reference)
  return {
    type,
    reference,
    severity,
    description: generic?.description ?? { es: reference, en: reference },
    byOmission: generic?.by_omission ?? false,
  }
}

export interface GoldLine {
  text: string
  detail?: string
  anchors: string[]
}

/** The entries of one of the gold's fields, whatever their shape. */
export function goldLines(gold: GoldAnswer, field: string): GoldLine[] {
  const value = (gold as Record<string, unknown>)[field]
  if (!Array.isArray(value)) return []
  return value.map((entry: string | Record<string, string | string[]>) => {
    if (typeof entry === 'string') return { text: entry, anchors: [] }
    const text = entry.hypothesis ?? entry.datum ?? entry.action ?? entry.description
    const detail = entry.rationale ?? entry.justification
    return {
      text: String(text),
      detail: detail && String(detail),
      anchors: [entry.semantic_anchors ?? []].flat(),
    }
  })
}
