import type { Rating, ScoreSheet, SheetCase } from '#core/scoring/sheet'

/**
 * A case as the index stores it and as it crosses to a worker: copying an object for each rating
 * stalls the window. Ratings repeat one another, so each is three places in a list of distinct parts.
 */
export interface PackedCase {
  json: string
  places: Int32Array
}
export type PackedSheet = Omit<ScoreSheet, 'cases'> & { cases: PackedCase[] }

/** The case without its ratings, and their parts. */
type Outline = [entry: SheetCase, parts: unknown[]]

const known = new WeakMap<SheetCase, PackedCase>()

export function packCase(entry: SheetCase): PackedCase {
  const held = known.get(entry)
  if (held) return held
  const parts = new Map<string, number>()
  const places: number[] = []
  const responses = entry.responses.map(({ ratings, ...response }) => {
    places.push(ratings.length)
    for (const rating of ratings)
      for (const part of [{ ...rating, at: 0, scores: 0 }, rating.at, rating.scores]) {
        const json = JSON.stringify(part)
        places.push(parts.get(json) ?? parts.set(json, parts.size).size - 1)
      }
    return response
  })
  const json = `[${JSON.stringify({ ...entry, responses })},[${[...parts.keys()].join()}]]`
  const packed = { json, places: Int32Array.from(places) }
  known.set(entry, packed)
  return packed
}

/** JSON writes a missing score, NaN, as null, which would add up as 0. A sheet has no other null. */
const revive = (_: string, value: unknown) => value ?? NaN

export function unpackCase(packed: PackedCase): SheetCase {
  const { json, places } = packed
  const [entry, parts] = JSON.parse(json, json.includes('null') ? revive : undefined) as Outline
  let read = 0
  const next = () => parts[places[read++] ?? 0]
  for (const response of entry.responses) {
    response.ratings = new Array<Rating>(places[read++] ?? 0)
    for (let at = 0; at < response.ratings.length; at++) {
      const rating = { ...(next() as Rating) }
      rating.at = next() as string
      rating.scores = next() as number[]
      response.ratings[at] = rating
    }
  }
  known.set(entry, packed)
  return entry
}

export function packSheet(sheet: ScoreSheet): PackedSheet {
  return { ...sheet, cases: sheet.cases.map(packCase) }
}

export function unpackSheet(packed: PackedSheet): ScoreSheet {
  return { ...packed, cases: packed.cases.map(unpackCase) }
}
