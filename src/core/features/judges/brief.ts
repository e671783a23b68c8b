import { goldLines, guideOf, type Guide, type Rule } from '#core/features/grading/guide'
import { itemsOf } from '#core/features/grading/passages'
import { objectSchema, TEXT_SCHEMA } from '#core/lib/schema/json-schema'
import { fill } from '#core/lib/text/fill'
import { writeCase } from '#core/model/case-file'
import type { CaseContent } from '#core/model/case.schema'
import { scaleOf } from '#core/model/pack'
import type { Answer } from '#core/model/response.schema'
import type { WholePack } from '#core/model/whole-pack'
import { fenced, type ModelRequest } from './request'

export const NO_WAY = 'none'

/** What a judge is told about one case: what a reviewer is shown, with short ids to cite. */
export interface Brief {
  pack: WholePack
  guide: Guide
  rules: Map<string, Rule>
  /** A judge's id for a way to act, and the id that a scoring records. */
  ways: Map<string, string>
  schema: ModelRequest['schema']
  requestFor(answer: Answer): ModelRequest
}

/** `mask` hides makers' names in the gold's prose, which may say how some model answered. */
export function briefOf(
  pack: WholePack,
  content: CaseContent,
  mask = (text: string) => text,
): Brief {
  const guide = guideOf(pack, content)
  const own = guide.rules.filter(({ type }) => type === 'case_specific')
  const rules = new Map(
    guide.rules.map((rule) => [
      own.includes(rule) ? `case-${own.indexOf(rule) + 1}` : rule.reference,
      rule,
    ]),
  )
  const ways = new Map(guide.ways.map((way, at) => [`way-${at + 1}`, way]))
  const schema = replySchema(pack, [...rules.keys()], [...ways.keys()])
  const system = fill(pack.prompts.judge.system, rubricBlanks(pack))
  const wayLines = [...ways].map(([id, way]) => `${id}: ${way.name} ${way.description}`.trim())
  const blanks = {
    case: fenced('case', writeCase(guide.document)),
    gold: fenced('gold', [...goldSections(pack, guide), mask(guide.prose)].join('\n\n')),
    rules: fenced('rules', [...rules].map(ruleLines).join('\n') || NO_WAY),
    ways: fenced('ways', wayLines.join('\n') || NO_WAY),
  }
  return {
    pack,
    guide,
    rules,
    ways: new Map([...ways].map(([id, way]) => [id, way.id])),
    schema,
    requestFor: (answer) => ({
      system,
      user: fill(pack.prompts.judge.user, {
        ...blanks,
        response: fenced('response', answerText(pack, answer)),
      }),
      schemaName: 'scoring',
      schema,
    }),
  }
}

/** The evidence comes before the score, so that a model has written it when it scores. */
function replySchema(pack: WholePack, rules: string[], ways: string[]) {
  const evidence = { quote: { type: 'string' }, justification: TEXT_SCHEMA }
  const rule = rules.length ? { type: 'string', enum: rules } : { type: 'string' }
  return objectSchema({
    ...Object.fromEntries(
      pack.criteria.map((criterion) => [
        criterion.key,
        objectSchema({ ...evidence, score: { type: 'integer', enum: scaleOf(criterion) } }),
      ]),
    ),
    correctness: { type: 'number', enum: pack.correctness.map(({ value }) => value) },
    way_to_act: { type: 'string', enum: [...ways, NO_WAY] },
    automatic_fails: {
      type: 'array',
      items: objectSchema({ rule, ...evidence }),
      maxItems: Math.max(1, rules.length),
    },
  })
}

function rubricBlanks({ name, criteria, correctness }: WholePack) {
  return {
    benchmark: name.en,
    criteria: criteria
      .flatMap(({ key, name, levels, gold_fields }) => [
        `${key} (${name.en})${gold_fields.length ? `, against ${gold_fields.join(' and ')}` : ''}`,
        ...levels.map(({ score, anchor }) => `  ${score}: ${anchor.en}`),
      ])
      .join('\n'),
    correctness: correctness.map(({ value, name }) => `  ${value}: ${name.en}`).join('\n'),
  }
}

function goldSections(pack: WholePack, { gold, checklists }: Guide) {
  const type = pack.case_types.find(({ key }) => key === gold.case_type)
  const section = (title: string, lines: string[]) =>
    lines.length ? [title, ...lines.map((line) => `- ${line}`)].join('\n') : []
  const fields = Object.keys(gold).filter((field) => field !== 'case_specific_automatic_fails')
  return [
    `case_type: ${gold.case_type}. ${type?.guidance.en ?? ''}`,
    ...fields.sort().flatMap((field) =>
      section(
        field,
        goldLines(gold, field).map(({ text, detail, anchors }) =>
          [text, detail, anchors.length && `[${anchors.join('; ')}]`].filter(Boolean).join(' '),
        ),
      ),
    ),
    ...pack.criteria.flatMap(({ key }) =>
      section(`The top score in ${key} needs`, checklists[key] ?? []),
    ),
  ]
}

function ruleLines([id, rule]: [string, Rule]) {
  const { description, justification, conditional, triggers = [], doesNotTrigger = [] } = rule
  return [
    `${id}: ${description.en}`,
    justification && `  Why: ${justification}`,
    conditional !== undefined &&
      `  Recommending it only under a condition ${conditional ? 'also triggers' : 'does not trigger'} it.`,
    ...triggers.map((example) => `  Triggers it: ${example}`),
    ...doesNotTrigger.map((example) => `  Does not trigger it: ${example}`),
  ]
    .filter(Boolean)
    .join('\n')
}

/** As plain text rather than JSON, so that a quote needs no escapes undone. */
export function answerText(pack: WholePack, answer: Answer): string {
  return pack.criteria
    .map((criterion) => {
      const items = itemsOf(criterion, answer).map((passages) =>
        passages.map(({ label, text }) => (label ? `${label.en}: ${text}` : text)).join('\n  '),
      )
      const bullet = criterion.answer === 'text' ? '' : '- '
      return [`## ${criterion.key}`, ...items.map((item) => bullet + item)].join('\n')
    })
    .join('\n\n')
}
