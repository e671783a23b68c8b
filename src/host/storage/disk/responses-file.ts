import type { Field } from '#core/io/responses/fields'
import { readResponseTables, type ResponseTable } from '#core/io/responses/table'
import { LIMITS } from '#core/lib/formats/limits'
import { readNamed } from './named-file'

/** The tables of a file of responses, which may be larger than any other. */
export function readResponsesFile(
  path: string,
  fields: Field[],
): Promise<[ResponseTable, ...ResponseTable[]]> {
  const read = (bytes: Uint8Array, name: string) => readResponseTables(bytes, name, fields)
  return readNamed(path, read, LIMITS.responsesBytes)
}
