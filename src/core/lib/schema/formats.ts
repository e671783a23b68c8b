import { fullFormats } from 'ajv-formats/dist/formats.js'

const full = fullFormats['date-time'] as { validate: (text: string) => boolean }

// A time in UTC on a day that every month has: nearly all of them, and far quicker to tell.
const USUAL =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?Z$/

export const isTimestamp = (text: string): boolean => USUAL.test(text) || full.validate(text)

/** The string formats that the compiled validators call. */
export const formats = { ...fullFormats, 'date-time': { validate: isTimestamp } }
