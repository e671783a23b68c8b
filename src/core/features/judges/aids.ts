import { failId } from '#core/features/grading/guide'
import { readAgainst } from '#core/io/lone-object'
import { writeMarkdownTable } from '#core/lib/formats/markdown-table'
import { listSchema, objectSchema, TEXT_SCHEMA } from '#core/lib/schema/json-schema'
import { fill } from '#core/lib/text/fill'
import { say, type Language } from '#core/lib/text/message'
import { blankCase } from '#core/model/case-file'
import type { CaseContent } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { briefOf } from './brief'
import { judgePhrases as phrases } from './judges.phrases'
import { scoringTask } from './judging'
import type { ModelCall } from './model-call'
import { PROMPTS } from './prompts'
import { readJudgement } from './reply'
import { fenced } from './request'
import { actionFieldOf } from './twins'

/** One call that an author makes while writing, and what its valid reply comes to. */
export interface Aid<Result> {
  task: ModelCall
  resultOf(reply: string): Result
}

/** The recommendation stands alone, so rules about what a response leaves out are passed over. */
export function ruleTrial(pack: RubricPack, draft: CaseContent, recommendation: string) {
  const brief = briefOf(pack, draft)
  const answer = { [actionFieldOf(pack)]: recommendation }
  // The recommendation may name a plant too, so the gate reads it with the case.
  const recent_history = `${draft.document.recent_history}\n\n${recommendation}`
  const about = { ...draft, document: { ...draft.document, recent_history } }
  return {
    task: scoringTask('trial', about, brief, () => answer),
    resultOf(reply: string) {
      const reading = readJudgement(brief, answer, reply)
      if (reading.failure) throw new Error('Not a valid reply')
      return reading.value.marks.automatic_fails_triggered.flatMap((fail) => {
        const rule = brief.guide.rules.find(({ id }) => id === failId(fail))
        if (!rule || rule.byOmission) return []
        return {
          description: rule.description,
          severity: fail.severity,
          justification: fail.justification,
        }
      })
    },
  }
}

const READING = ['variable', 'now', 'baseline', 'trend'] as const
const TEXTS = [
  'plant_context',
  'recent_history',
  'reporting_party',
  'hypothesis',
  'requested_datum',
  'action',
  'rationale',
] as const

type Drafted = Record<(typeof TEXTS)[number], string> & {
  operating_data: Record<(typeof READING)[number], string>[]
  key_signals: string[]
}

const texts = (names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, TEXT_SCHEMA]))

const DRAFT_SCHEMA = objectSchema({
  ...texts(TEXTS),
  operating_data: listSchema(objectSchema(texts(READING))),
  key_signals: listSchema(TEXT_SCHEMA),
})

/** Fills a blank case. It is a draft like any other: it counts only once an expert approves it. */
export function caseDraft(
  pack: RubricPack,
  blank: CaseContent,
  {
    family,
    failure,
    language,
    model,
  }: { family: string; failure: string; language: Language; model: string },
): Aid<CaseContent> {
  const system = fill(PROMPTS.draft.system, {
    benchmark: pack.name.en,
    family: pack.families.find(({ key }) => key === family)?.name.en ?? family,
    language: new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language,
  })
  const user = fill(PROMPTS.draft.user, { failure: fenced('failure', failure) })
  return {
    task: {
      item: 'draft',
      label: blank.document.case_id,
      // What the author describes may name a plant or quote a gold, so the gate takes it for both.
      about: {
        ...blank,
        document: { ...blankCase(blank.document.case_id), plant_context: failure },
      },
      withGold: true,
      singleShot: false,
      replyTokens: 1500,
      request: () => ({ system, user, schemaName: 'draft_case', schema: DRAFT_SCHEMA }),
      check: (reply) => ({ failure: readAgainst(DRAFT_SCHEMA, reply).failure }),
    },
    resultOf(reply) {
      const reading = readAgainst<Drafted>(DRAFT_SCHEMA, reply)
      if (reading.failure) throw new Error('Not a valid reply')
      return filled(blank, reading.value, language, model)
    },
  }
}

function filled(
  blank: CaseContent,
  drafted: Drafted,
  language: Language,
  model: string,
): CaseContent {
  const { plant_context, recent_history, reporting_party, hypothesis, action, rationale } = drafted
  const operational_data = writeMarkdownTable([
    say(phrases.draftColumns, language).split('|'),
    ...drafted.operating_data.map((reading) => READING.map((column) => reading[column])),
  ])
  const { gold, document, details } = blank
  return {
    ...blank,
    document: { ...document, plant_context, operational_data, recent_history, reporting_party },
    gold: gold && {
      ...gold,
      proseBefore: say(phrases.draftNote, language, { model }),
      answer: {
        ...gold.answer,
        accepted_main_hypotheses: [{ hypothesis, semantic_anchors: [] }],
        expected_key_signals: drafted.key_signals,
        accepted_requested_data: [{ datum: drafted.requested_datum, semantic_anchors: [] }],
        accepted_recommended_actions: [{ action, rationale }],
      },
    },
    details: { ...details, origin: 'synthetic' },
  }
}
