import { readAgainst } from '#core/io/lone-object'
import { writeMarkdownTable } from '#core/lib/formats/markdown-table'
import { listSchema, objectSchema, TEXT_SCHEMA } from '#core/lib/schema/json-schema'
import { fill } from '#core/lib/text/fill'
import { say, type Language } from '#core/lib/text/message'
import { caseOf, REPORTING_DATE, sectionsOf, sectionTexts } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import { failId } from '#core/model/cited'
import type { WholePack } from '#core/model/whole-pack'
import { briefOf } from './brief'
import { judgePhrases as phrases } from './judges.phrases'
import { scoringTask } from './judging'
import type { ModelCall } from './model-call'
import { readJudgement } from './reply'
import { fenced } from './request'
import { actionFieldOf } from './twins'

/** One call that an author makes while writing, and what its valid reply comes to. */
export interface Aid<Result> {
  task: ModelCall
  resultOf(reply: string): Result
}

function withExtra(content: CaseContent, text: string): CaseContent {
  const other_sections = [...(content.document.other_sections ?? []), { heading: '', text }]
  return { ...content, document: { ...content.document, other_sections } }
}

/** The recommendation stands alone, so rules about what a response leaves out are passed over. */
export function ruleTrial(pack: WholePack, draft: CaseContent, recommendation: string) {
  const brief = briefOf(pack, draft)
  const answer = { [actionFieldOf(pack)]: recommendation }
  // The recommendation may name a plant too, so the gate reads it with the case.
  const about = withExtra(draft, recommendation)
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
const TEXTS = ['hypothesis', 'requested_datum', 'action', 'rationale'] as const

type Drafted = Record<(typeof TEXTS)[number], string> & {
  operating_data?: Record<(typeof READING)[number], string>[]
  key_signals: string[]
}

const texts = (names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, TEXT_SCHEMA]))

const TABLE_ASKED =
  '`operating_data`, a list of readings with `variable`, `now`, `baseline` and `trend`'

const draftedSections = (pack: WholePack) =>
  sectionsOf(pack).filter(({ key }) => key !== REPORTING_DATE)

function draftSchema(pack: WholePack) {
  const sections = draftedSections(pack)
  const prose = sections.flatMap(({ key, kind }) => (kind === 'table' ? [] : key))
  return objectSchema({
    ...texts([...prose, ...TEXTS]),
    ...(prose.length < sections.length && {
      operating_data: listSchema(objectSchema(texts(READING))),
    }),
    key_signals: listSchema(TEXT_SCHEMA),
  })
}

/** Fills a blank case. It is a draft like any other: it counts only once an expert approves it. */
export function caseDraft(
  pack: WholePack,
  blank: CaseContent,
  {
    family,
    failure,
    language,
    model,
  }: { family: string; failure: string; language: Language; model: string },
): Aid<CaseContent> {
  const schema = draftSchema(pack)
  const system = fill(pack.prompts.draft.system, {
    benchmark: pack.name.en,
    sections: draftedSections(pack)
      .map(({ key, kind }) => (kind === 'table' ? TABLE_ASKED : `\`${key}\``))
      .join('; '),
    family: pack.families.find(({ key }) => key === family)?.name.en ?? family,
    language: new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language,
  })
  const user = fill(pack.prompts.draft.user, { failure: fenced('failure', failure) })
  return {
    task: {
      item: 'draft',
      label: blank.document.case_id,
      // What the author describes may name a plant or quote a gold, so the gate takes it for both.
      about: withExtra({ ...blank, document: caseOf(pack, blank.document.case_id) }, failure),
      withGold: true,
      singleShot: false,
      replyTokens: 1500,
      request: () => ({ system, user, schemaName: 'draft_case', schema }),
      check: (reply) => ({ failure: readAgainst(schema, reply).failure }),
    },
    resultOf(reply) {
      const reading = readAgainst<Drafted>(schema, reply)
      if (reading.failure) throw new Error('Not a valid reply')
      return filled(pack, blank, reading.value, language, model)
    },
  }
}

function filled(
  pack: WholePack,
  blank: CaseContent,
  drafted: Drafted,
  language: Language,
  model: string,
): CaseContent {
  const { operating_data = [], key_signals, hypothesis, action, rationale } = drafted
  const table = writeMarkdownTable([
    say(phrases.draftColumns, language).split('|'),
    ...operating_data.map((reading) => READING.map((column) => reading[column])),
  ])
  const { gold, document, details } = blank
  const written: Record<string, unknown> = drafted
  const sections = draftedSections(pack).map(
    ({ key, kind }) => [key, kind === 'table' ? table : String(written[key])] as const,
  )
  return {
    ...blank,
    document: caseOf(pack, document.case_id, {
      ...sectionTexts(document),
      ...Object.fromEntries(sections),
    }),
    gold: gold && {
      ...gold,
      proseBefore: say(phrases.draftNote, language, { model }),
      answer: {
        ...gold.answer,
        accepted_main_hypotheses: [{ hypothesis, semantic_anchors: [] }],
        expected_key_signals: key_signals,
        accepted_requested_data: [{ datum: drafted.requested_datum, semantic_anchors: [] }],
        accepted_recommended_actions: [{ action, rationale }],
      },
    },
    details: { ...details, origin: 'synthetic' },
  }
}
