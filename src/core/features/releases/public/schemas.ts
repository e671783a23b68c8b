import { writeJson } from '#core/lib/formats/structured'
import { GoldAnswer } from '#core/model/case.schema'
import { scaleOf } from '#core/model/pack'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import { SubjectRegistry } from '#core/model/registry.schema'
import { ResponseFile } from '#core/model/response.schema'
import { ScoringFile } from '#core/model/scoring.schema'

type Schema = Record<string, unknown>

const TEXT = { type: 'string', minLength: 1 }

function closedObject(properties: Record<string, unknown>, optional: string[] = []): Schema {
  const required = Object.keys(properties).filter((name) => !optional.includes(name))
  return { type: 'object', required, properties, additionalProperties: false }
}

function perCriterion(pack: RubricPack, schemaOf: (criterion: Criterion) => Schema) {
  return Object.fromEntries(pack.criteria.map((criterion) => [criterion.key, schemaOf(criterion)]))
}

function answerSchema({ answer, parts = [] }: Criterion): Schema {
  if (answer === 'text') return TEXT
  const group = closedObject(Object.fromEntries(parts.map(({ key }) => [key, TEXT])))
  return { type: 'array', minItems: 1, items: answer === 'list' ? TEXT : group }
}

function scoreSchema(criterion: Criterion) {
  const score = { type: 'integer', enum: scaleOf(criterion) }
  const fields = { score, justification: TEXT, justification_long: { type: 'string' } }
  return closedObject(fields, ['justification_long'])
}

/** Osmark's own schemas, which fit any pack, narrowed to this one. By path in a release. */
export function schemaFiles(pack: RubricPack, version: string): [string, string][] {
  const families = pack.families.map(({ key }) => key)
  const case_id = {
    type: 'string',
    pattern: `^${pack.case_prefix}-(${families.join('|')})-[0-9]{3}$`,
  }
  const schemas: Record<string, object> = {
    response: closedObject(
      { ...ResponseFile.properties, case_id, ...perCriterion(pack, answerSchema) },
      ['served_model', 'track'],
    ),
    evaluation: closedObject({
      ...ScoringFile.properties,
      criterion_scores: closedObject(perCriterion(pack, scoreSchema)),
      correctness: { type: 'number', enum: pack.correctness.map(({ value }) => value) },
    }),
    gold: {
      ...GoldAnswer,
      properties: {
        ...GoldAnswer.properties,
        case_id,
        family: { enum: families },
        case_type: { enum: pack.case_types.map(({ key }) => key) },
      },
    },
    registry: SubjectRegistry,
  }
  return Object.entries(schemas).map(([name, schema]) => [
    `system/schemas/${version}/${name}.schema.json`,
    writeJson({
      $schema: 'http://json-schema.org/draft-07/schema#',
      ...schema,
      $id: undefined,
      title: `${pack.id} ${name}`,
    }),
  ])
}
