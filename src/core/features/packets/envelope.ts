import { Envelope, type Address } from '#core/journal/envelope.schema'
import { isRecord } from '#core/lib/collections'
import { ensureJsonFits } from '#core/lib/formats/limits'
import { tryJson, writeJson } from '#core/lib/formats/structured'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { packetPhrases as phrases } from './packets.phrases'

export const FORMAT = 2

const OPENING = '{"osmark":'

export function writeEnvelope({ osmark, ...rest }: Envelope): string {
  // This field goes first, so that even a file that was cut short can be told for ours.
  return writeJson({ osmark, ...rest })
}

export function readEnvelope(text: string): Envelope {
  ensureJsonFits(text)
  const value = tryJson(text)
  if (value === undefined) {
    // A sync client may have made room for the file, and filled it with zeros so far.
    const start = text.slice(0, 200).replace(/[\s\0]/g, '')
    const isOurs = start.startsWith(OPENING) || OPENING.startsWith(start)
    throw new Refusal(isOurs ? phrases.incomplete : phrases.notOurs)
  }
  if (!isRecord(value) || !('osmark' in value)) throw new Refusal(phrases.notOurs)
  if (typeof value.format === 'number' && value.format > FORMAT) throw new Refusal(phrases.newer)
  if (!conforms(Envelope, value)) throw new Refusal(phrases.altered)
  return value
}

export function addressOf({ team, pairing, from, to }: Address): Address {
  return { team, pairing, from, to }
}
