import { fieldsOf } from '#core/features/anonymize/case'
import { blanksIn } from '#core/io/intake/templates'
import { schemaPhrases } from '#core/lib/schema/schema.phrases'
import type { Fault } from '#core/lib/schema/validate'
import { message, type Message, type Phrase } from '#core/lib/text/message'
import { benchmarkPhrases } from '#core/model/benchmark.phrases'
import { underPack } from '#core/model/case-sections'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import { caseFaults, goldFaults } from '#core/model/faults'
import type { RubricPack } from '#core/model/pack.schema'
import { authoringPhrases as phrases } from './authoring.phrases'
import type { NumberReport } from './check-numbers'
import { isFieldName } from './fields'
import type { Remark } from './gold-warnings'

/** The readers of files say these, in words that do not suit a form. */
const SAYS_EMPTY = [benchmarkPhrases.emptySection.code, schemaPhrases.tooFew.code]
const MISSING_PART: Record<string, Phrase> = {
  semantic_anchors: phrases.noAnchors,
  rationale: phrases.noReason,
  justification: phrases.noHarm,
}

/** What is still to be written or put right in a tidy case, with one remark for each field. */
export function unfinishedParts(pack: RubricPack, content: CaseContent): Remark[] {
  const { document: source, gold, details } = content
  const blanks = Object.entries(fieldsOf(source)).flatMap(([name, text]) =>
    blanksIn(text).map((blank) => ({ path: [name], message: message(phrases.blank, { blank }) })),
  )
  const faults: Fault[] = [
    ...caseFaults(pack, source),
    ...blanks,
    ...(details.origin ? [] : [{ path: ['origin'], message: phrases.noOrigin }]),
    ...(gold
      ? goldFaults(pack, gold.answer)
      : [{ path: ['accepted_main_hypotheses'], message: phrases.noGold }]),
    ...(details.waysToAct?.some(({ name }) => !name)
      ? [{ path: ['waysToAct', 0], message: schemaPhrases.empty }]
      : []),
  ]
  const remarks = faults.map((fault) => remarkOf(fault, underPack(pack, source)))
  return remarks.filter(({ field }, at) => remarks.findIndex((it) => it.field === field) === at)
}

function remarkOf({ path, message: reason }: Fault, source: CaseDocument): Remark {
  const field = isFieldName(path[0], source) ? path[0] : 'case_id'
  if (path.length === 1)
    return { field, message: SAYS_EMPTY.includes(reason.code) ? phrases.toWrite : reason }
  const phrase = MISSING_PART[String(path[2])] ?? phrases.blankEntry
  return { field, message: message(phrase, { entry: Number(path[1]) + 1 }) }
}

export interface Checked {
  unfinished: Remark[]
  openFindings: number
  /** Each word counts once. */
  doubtfulWords: number
  numbers: NumberReport
}

export interface Obstacle {
  about: 'unfinished' | 'openFindings' | 'doubtfulWords' | 'openNumbers'
  count: number
  message: Message
}

/** What keeps a case from being sent for review or approved. */
export function obstaclesOf({
  unfinished,
  openFindings,
  doubtfulWords,
  numbers,
}: Checked): Obstacle[] {
  const unanswered = numbers.questions.filter(({ answer }) => !answer)
  const counts = [
    ['unfinished', unfinished.length],
    ['openFindings', openFindings],
    ['doubtfulWords', doubtfulWords],
    ['openNumbers', numbers.open.length + unanswered.length],
  ] as const
  return counts.flatMap(([about, count]) =>
    count ? { about, count, message: message(phrases[about], { count }) } : [],
  )
}
