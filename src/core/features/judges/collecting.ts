import { readAgainst } from '#core/io/lone-object'
import {
  listSchema,
  objectSchema,
  TEXT_SCHEMA,
  type JsonSchema,
} from '#core/lib/schema/json-schema'
import { caseFingerprint, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { editionPrompt, hashAsSent } from '#core/model/edition-prompt'
import { opaqueIdOf } from '#core/model/opaque-id'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import { promptFor } from '#core/model/prompt'
import type { Answer } from '#core/model/response.schema'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import { trackOf } from './endpoint'
import { isMisconfigured, isOfSetup, type Product, type ModelCall } from './model-call'

const TOKENS_PER_FIELD = 200

function responseSchema({ criteria }: RubricPack): JsonSchema {
  return objectSchema({
    ...Object.fromEntries(criteria.map((criterion) => [criterion.key, fieldSchema(criterion)])),
    confidence: { type: 'integer', minimum: 0, maximum: 100 },
  })
}

function fieldSchema({ answer, parts = [] }: Criterion) {
  if (answer === 'text') return TEXT_SCHEMA
  const group = objectSchema(Object.fromEntries(parts.map(({ key }) => [key, TEXT_SCHEMA])))
  return listSchema(answer === 'list' ? TEXT_SCHEMA : group)
}

export function collectingTasks(benchmark: Benchmark, run: ModelRun): ModelCall[] {
  const [pack, { cases }] = [packOf(benchmark, run), benchmark]
  const items = new Set(run.items)
  const schema = responseSchema(pack)
  const asked = editionPrompt(benchmark, run.version)
  const prompt = hashAsSent(asked, run.subject?.opaque_ids)
  return cases
    .filter(({ key }) => items.has(key))
    .map((entry) => {
      const shownId = run.subject?.opaque_ids ? opaqueIdOf(entry.document) : undefined
      return {
        item: entry.key,
        label: entry.document.case_id,
        about: entry,
        withGold: false,
        singleShot: true,
        replyTokens: TOKENS_PER_FIELD * pack.criteria.length,
        request: () => ({
          ...promptFor(asked.template, entry.document, shownId),
          schemaName: 'response',
          schema,
        }),
        check: (text) => ({ failure: readAgainst(schema, text).failure }),
        productOf: (attempt) => productOf(schema, prompt, entry, run, attempt),
      }
    })
}

function productOf(
  schema: JsonSchema,
  prompt: string,
  entry: BenchmarkCase,
  run: ModelRun,
  attempt: Attempt,
): Product | undefined {
  const { failure, raw } = attempt
  if (!run.subject || isMisconfigured(failure) || isOfSetup(failure)) return undefined
  const { subject_version, run_id } = run.subject
  const path = `responses/${entry.version}/${run.who}/_errors/${entry.document.case_id}__${run_id}.txt`
  if (failure) {
    const text = `${[failure.kind, failure.detail].filter(Boolean).join(': ')}\n\n${raw}\n`
    return { kind: 'failedCall', attachment: { path, text } }
  }
  const reading = readAgainst<Answer & { confidence: number }>(schema, raw)
  if (reading.failure) return undefined
  const { confidence, ...answer } = reading.value
  const provenance = {
    subject_id: run.who,
    subject_version,
    served_model: attempt.served_model,
    track: trackOf(run.endpoint.reasoning_effort, attempt.temperature),
    run_id,
    timestamp_utc: attempt.at,
    confidence,
  }
  const { milliseconds, input_tokens, output_tokens } = attempt
  const { input_price, output_price } = run.endpoint
  const usage = { milliseconds, input_tokens, output_tokens, input_price, output_price }
  const content = {
    answer,
    provenance,
    prompt,
    usage,
    answeredCase: caseFingerprint(entry.document),
  }
  return { kind: 'response', entry, content, clears: path }
}
