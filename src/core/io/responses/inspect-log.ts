import { tryJson } from '#core/lib/formats/structured'
import type { Zip } from '#core/lib/formats/zip-reader'
import { isRecord } from '#core/lib/collections'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { textOfContent } from '../reply-text'
import { objectsIn } from './json-lines'
import { at, errorIn, listAt, sentIn, textAt, type Logged } from './logged'
import { logPhrases as phrases } from './responses.phrases'

type Sample = Logged & { place: Message }

/** A run that was interrupted has only the second. */
const HEADERS = ['header.json', '_journal/start.json']

/** The samples of an Inspect AI log that was written as JSON. */
export function inInspectLog(log: unknown): Logged[] | undefined {
  if (!textAt(log, 'eval.model')) return undefined
  return withSamples(listAt(log, 'samples').map((sample) => loggedOf(log, sample)))
}

/** An `.eval` log is a zip, with a file for each sample. */
export function inInspectZip(zip: Zip): Sample[] | undefined {
  const header = HEADERS.find((path) => zip.sizes.has(path))
  if (!header) return undefined
  const read = (path: string) => [...objectsIn(zip.read(path))][0]?.value
  const log = read(header)
  const paths = [...zip.sizes.keys()].filter((path) => /^samples\/.+\.json$/.test(path)).sort()
  return withSamples(paths.map((path) => loggedOf(log, read(path))))
}

function withSamples(samples: Sample[]) {
  if (samples.length === 0) throw new Refusal(phrases.noSamples)
  if (samples.every(({ fields }) => fields.run_id === '1'))
    for (const { fields } of samples) delete fields.run_id
  return samples
}

function loggedOf(log: unknown, whole: unknown): Sample {
  const sample = withAttachments(whole)
  const [id = '', epoch = '1'] = [textAt(sample, 'id'), textAt(sample, 'epoch')]
  const choice = at(sample, 'output.choices.0')
  const [error, stop] = [errorIn(sample, at(sample, 'output')), textAt(choice, 'stop_reason')]
  const messages = listAt(sample, 'messages')
  const isAnswered = at(messages.at(-1), 'role') === 'assistant'
  return {
    place: message(phrases.sample, { id: id.slice(0, 40), epoch }),
    fields: {
      case_id: textAt(sample, 'metadata.case_id') ?? id,
      // Inspect puts its own name for the service first.
      subject_id: textAt(log, 'eval.model')?.replace(/^.*\//, ''),
      served_model: textAt(sample, 'output.model'),
      // One date for all, so that a run which passes midnight stays one run.
      timestamp_utc: textAt(log, 'eval.created'),
      run_id: epoch,
      benchmark_version: textAt(sample, 'metadata.benchmark_version'),
      reply: textOfContent(at(choice, 'message.content')) || textAt(sample, 'output.completion'),
    },
    sent: sentIn(isAnswered ? messages.slice(0, -1) : at(sample, 'input')),
    failure: error
      ? message(phrases.failed, { detail: error.slice(0, 200) })
      : stop === 'max_tokens'
        ? phrases.cut
        : undefined,
  }
}

/** Inspect keeps a long text once, and points to it. Its events repeat the rest, and are left out. */
function withAttachments(sample: unknown) {
  if (!isRecord(sample)) return sample
  const { attachments, events, ...rest } = sample
  const whole = (_: string, part: unknown) =>
    (typeof part === 'string' &&
      /^attachment:\/\/\w+$/.test(part) &&
      textAt(attachments, part.slice('attachment://'.length))) ||
    part
  return tryJson(JSON.stringify(rest, whole))
}
