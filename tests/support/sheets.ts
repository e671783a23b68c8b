import { DEFAULT_PACK } from '#tests/support/whole-pack'

const PROVIDERS = ['A', 'B', 'C', 'D']

export const CRITICAL = [{ rule: '1', severity: 'critical' }]

/** A ro-v1 rating with this total, the first criteria filled first. `fail` is a severity. */
export function rating(rater, total, { fail, at = '2026-05-01T10:00:00Z', ...rest } = {}) {
  const scores = DEFAULT_PACK.criteria.map((_, index) =>
    Math.max(0, Math.min(2, total - 2 * index)),
  )
  const role = rater.endsWith('-arbiter') ? 'arbiter' : rater.startsWith('J') ? 'judge' : 'reviewer'
  return {
    rater,
    role,
    at,
    scores,
    correctness: 1,
    fails: fail ? [{ rule: '1', severity: fail }] : [],
    ...rest,
  }
}

/** From `{ subject: [per case: a total, a rating, a list of them for repeated runs, or null] }`. */
export function sheetOf(subjects) {
  const count = Math.max(...Object.values(subjects).map((totals) => totals.length))
  const cases = Array.from({ length: count }, (_, at) => ({
    key: `case-${at}`,
    version: 'v1.0',
    id: `RO-FOUL-${String(at + 1).padStart(3, '0')}`,
    family: 'FOUL',
    bounds: { floor: 0, ceiling: 12 },
    heldOut: false,
    responses: Object.entries(subjects).flatMap(([subject, totals]) =>
      [totals[at] ?? []].flat().map((given, run) => ({
        key: `${subject}-${at}-${run}`,
        subject,
        subjectVersion: `${subject}-1`,
        run: `run-2026-01-01-00${run + 1}`,
        confidence: 80,
        ratings: [typeof given === 'number' ? rating('R01', given) : given],
      })),
    ),
  }))
  return { pack: DEFAULT_PACK, providers: { subjects: {}, judges: {} }, cases }
}

/** Subjects m0, m1… are made by A, B, C and D in turn; judges J01 to J03 by A, B and C. */
export function gridSheet(cases, subjects, ratingsOf) {
  const ids = Array.from({ length: subjects }, (_, at) => `m${at}`)
  return {
    pack: DEFAULT_PACK,
    providers: {
      subjects: Object.fromEntries(ids.map((id, at) => [id, PROVIDERS[at % 4]])),
      judges: { J01: 'A', J02: 'B', J03: 'C' },
    },
    cases: Array.from({ length: cases }, (_, unit) => ({
      key: `c${unit}`,
      version: 'v1.0',
      id: `case-${String(unit).padStart(3, '0')}`,
      family: DEFAULT_PACK.families[unit % 5].key,
      caseType: DEFAULT_PACK.case_types[unit % 4].key,
      bounds: { floor: 0, ceiling: 12 },
      heldOut: false,
      responses: ids.map((subject, at) => ({
        key: `c${unit}/${subject}`,
        subject,
        subjectVersion: '1',
        run: 'run-1',
        confidence: 70,
        length: 1000 + 500 * ((unit * 7 + at * 3) % 5),
        ratings: ratingsOf(unit, at),
      })),
    })),
  }
}
