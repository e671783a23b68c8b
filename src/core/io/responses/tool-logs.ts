import { isRecord } from '#core/lib/collections'
import { tryJson } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import { textOfContent } from '../reply-text'
import { inInspectLog } from './inspect-log'
import { at, errorIn, listAt, sentIn, textAt, type Logged } from './logged'
import { logPhrases as phrases, responsePhrases } from './responses.phrases'

/** The calls in one JSON value, if it is all or a line of an evaluation tool's log. `name` is its file's. */
export function inToolLog(value: unknown, name: string): Logged[] | undefined {
  return inInspectLog(value) ?? inPromptfooLog(value) ?? inLmEvalLine(value, name)
}

const failed = (detail: string) => message(phrases.failed, { detail: detail.slice(0, 200) })

function inPromptfooLog(log: unknown): Logged[] | undefined {
  const isResult = (value: unknown) => isRecord(at(value, 'vars')) && !!textAt(value, 'provider.id')
  // Its JSONL output has one result on each line.
  if (isResult(log)) return [promptfooResult(log)]
  const results = listAt(log, 'results.results')
  if (!results.some(isResult)) return undefined
  return results.map((result, index) => ({
    ...promptfooResult(result, textAt(log, 'results.timestamp')),
    place: message(responsePhrases.entry, { entry: index + 1 }),
    repeat: String(index),
  }))
}

/** Such as `openai:chat:` before a model's name. */
const PROMPTFOO_SERVICE = /^[\w-]+:((chat|completion|messages|responses):)?/

function promptfooResult(result: unknown, timestamp_utc?: string): Logged {
  const [output, raw = ''] = [at(result, 'response.output'), textAt(result, 'prompt.raw')]
  // A failed assertion is an error too, but the model did answer.
  const error = output ? undefined : errorIn(at(result, 'response'), result)
  return {
    fields: {
      case_id: textAt(result, 'vars.case_id', 'vars.id', 'testCase.description'),
      subject_id: textAt(result, 'provider.label', 'provider.id')?.replace(PROMPTFOO_SERVICE, ''),
      timestamp_utc,
      benchmark_version: textAt(result, 'vars.benchmark_version'),
      // Under a response schema, it has parsed the reply.
      reply: isRecord(output) ? JSON.stringify(output) : textOfContent(output),
    },
    repeat: textAt(result, 'id', 'testIdx'),
    sent: sentIn(tryJson(raw) ?? raw),
    failure: error
      ? failed(error)
      : textAt(result, 'response.finishReason') === 'length'
        ? phrases.cut
        : undefined,
  }
}

/** A line of lm-evaluation-harness's `--log_samples`. It has no model, and its date is in the file's name. */
function inLmEvalLine(line: unknown, name: string): Logged[] | undefined {
  if (!isRecord(at(line, 'doc')) || !Array.isArray(at(line, 'resps'))) return undefined
  // That time is local to the machine that ran it, so only the day is taken.
  const day = /(\d{4}-\d\d-\d\d)T/.exec(name)?.[1]
  const asked = textAt(line, 'arguments.gen_args_0.arg_0.0.content')
    ? at(line, 'arguments.gen_args_0.arg_0')
    : [at(line, 'arguments.gen_args_0.arg_0')].flat()[0]
  const sent = sentIn(typeof asked === 'string' ? (tryJson(asked) ?? asked) : asked)
  return [at(line, 'resps.0')].flat().map((reply, index) => ({
    fields: {
      case_id: textAt(line, 'doc.case_id', 'doc.id'),
      timestamp_utc: day,
      benchmark_version: textAt(line, 'doc.metadata.benchmark_version'),
      reply: textOfContent(reply),
    },
    // Each filter has its own line, with the same replies.
    repeat: `${textAt(line, 'doc_id')} ${index}`,
    sent: sent && { ...sent, isWrapped: !sent.system },
  }))
}

const CASE_ID = /CASE-\d{9}|(?<![A-Z\d])[A-Z][A-Z\d]*-[A-Z\d]+-\d{3}(?!\d)/

/** A line of the batch output of OpenAI, Azure, Mistral, Anthropic or Gemini. */
export function inBatchLine(line: unknown): Logged | undefined {
  const id = textAt(line, 'custom_id', 'key')
  const body = at(line, 'response.body') ?? at(line, 'result.message') ?? at(line, 'response')
  const outcome = textAt(line, 'result.type')
  const error =
    errorIn(line, at(line, 'result.error'), body) ??
    textAt(line, 'status.message') ??
    (outcome === 'succeeded' ? undefined : outcome)
  const ofResponses = listAt(body, 'output').flatMap((item) => listAt(item, 'content'))
  const content =
    at(body, 'choices.0.message.content') ??
    at(body, 'candidates.0.content.parts') ??
    at(body, 'content')
  const reply = textOfContent(content ?? ofResponses)
  const stop = textAt(
    body,
    'choices.0.finish_reason',
    'stop_reason',
    'candidates.0.finishReason',
    'incomplete_details.reason',
  )
  if (!id || !(reply || error || stop)) return undefined
  return {
    fields: {
      // An id must be unique in a batch, so that of a repeat has more in it than the case's.
      case_id: CASE_ID.exec(id)?.[0],
      subject_id: textAt(body, 'model', 'modelVersion'),
      timestamp_utc: textAt(body, 'created', 'created_at', 'createTime'),
      reply,
    },
    repeat: id,
    failure: error
      ? failed(error)
      : /^(length|max_(output_)?tokens)$/i.test(stop ?? '')
        ? phrases.cut
        : undefined,
  }
}
