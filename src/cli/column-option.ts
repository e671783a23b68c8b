import { InvalidArgumentError } from 'commander'

export type Correction = [title: string, field: string]

/** Reads one more `--column "Title=field"`. */
export function correctionIn(text: string, earlier: Correction[] = []): Correction[] {
  const at = text.lastIndexOf('=')
  if (at < 1)
    throw new InvalidArgumentError('Give a column’s title and its field, as in Caso=case_id.')
  return [...earlier, [text.slice(0, at), text.slice(at + 1).trim()]]
}
