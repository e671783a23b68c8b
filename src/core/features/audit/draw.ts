import { groupBy } from '#core/lib/collections'
import { seededRandom, shuffled } from '#core/lib/stats/random'
import { fingerprint } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { AuditDraw } from '#core/model/audit.schema'
import type { JudgedModel } from './judged'

export const USUAL_SAMPLE = 10
/** With fewer there is no telling how far the panel errs on this model. */
export const LEAST_SAMPLE = 3

/** The panel has scored it, nearly all if not all, and people have not. */
export function awaitsAudit({ cases }: JudgedModel): boolean {
  const judged = cases.filter(({ panel }) => panel !== undefined)
  return 2 * judged.length > cases.length && cases.some(({ human }) => human === undefined)
}

/**
 * Draws `size` of the cases with no flag. They are laid out by family, shuffled within each, and
 * taken at even steps from a random start: each family gets its share, and each case the same chance.
 */
export function drawAudit(
  { standing, cases }: JudgedModel,
  size: number,
  seed: number,
  now: string,
): AuditDraw {
  const { subject: subject_id, subjectVersion: subject_version } = standing
  const random = seededRandom(
    Number.parseInt(fingerprint([seed, subject_id, subject_version]).slice(0, 8), 16),
  )
  const open = cases
    .flatMap((one) => (one.flagged.length ? [] : one.case))
    .sort((a, b) => compareText(a.id, b.id))
  const inLine = [...groupBy(open, ({ family }) => family).values()].flatMap((own) =>
    shuffled(own, random),
  )
  const count = Math.min(size, inLine.length)
  const start = random()
  const drawn = Array.from(
    { length: count },
    (_, at) => inLine[Math.floor(((start + at) * inLine.length) / count)]?.id ?? '',
  )
  const version = cases[0]?.case.version ?? ''
  return {
    format: 1,
    version,
    subject_id,
    subject_version,
    seed,
    drawn_at: now,
    cases: drawn.sort(compareText),
  }
}
