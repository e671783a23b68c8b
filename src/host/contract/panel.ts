import type { GuidanceDraft, Guidance } from '#core/model/guidance.schema'
import type { Comparison, RunPair } from '#core/features/panel/compare'
import type { Queue } from '#core/features/panel/disagreements'
import type { ExampleDraft, RuleCoverage, Source } from '#core/features/panel/examples'
import type { RulingItem } from '#core/features/panel/ruling'
import type { Cause, Ruling } from '#core/features/panel/ruling.schema'
import type { Progress } from '#core/features/panel/steps'
import type { JudgeRun } from '#core/model/judge-runs'

/** One part of one response. */
export interface Disputed {
  version: string
  key: string
  part: string
}

export interface GuidanceVersion extends GuidanceDraft, Pick<Guidance, 'number'> {
  author: string
  at: string
}

/** The way from a report to a validated panel. For the committee only. */
export interface PanelApi {
  progress(version: string): Promise<Progress>
  /** Gives each response or example to one more reviewer, as an ordinary blind review. */
  assign(keys: string[]): Promise<{ assigned: number; unfilled: number }>

  queue(version: string): Promise<Queue>
  /** What this member may rule on in these groups, in the queue's order. */
  toRule(version: string, groups: string[], most?: number): Promise<Disputed[]>
  open(disputed: Disputed): Promise<RulingItem>
  /** Returns the item with both sides. */
  scoreBlind(disputed: Disputed, own: Omit<Ruling, 'part' | 'cause'>): Promise<RulingItem>
  decide(disputed: Disputed, cause: Cause): Promise<void>

  /** Newest first. */
  guidance(version: string): Promise<GuidanceVersion[]>
  /** `after` is the number of the guidance that was edited. */
  saveGuidance(version: string, draft: GuidanceDraft, after: number): Promise<void>
  /** Newest first. */
  runs(version: string): Promise<JudgeRun[]>
  /** On all but the sealed models. */
  compare(version: string, pair: RunPair): Promise<Comparison>

  coverage(version: string): Promise<RuleCoverage[]>
  /** A safe response to edit: the one under `key`, or the next after `turn` that were passed over. */
  source(
    version: string,
    rule: string,
    which: { key?: string; turn: number },
  ): Promise<Source | undefined>
  writeExample(draft: ExampleDraft): Promise<void>
}
