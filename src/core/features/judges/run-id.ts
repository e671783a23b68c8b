import { fingerprint } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { configurationOf, judgeRunsOf, noteOf, runOf, withOtherRuns } from '#core/model/judge-runs'
import type { ModelRun } from '#core/model/run.schema'
import { settingsOf } from './request'

type Started = Pick<ModelRun, 'who' | 'version' | 'endpoint' | 'prompts' | 'id' | 'guidance'>

/** Has no address, price or laptop in it, so two laptops that do the same work name it alike. */
const hashOf = ({ endpoint, prompts }: Started) =>
  configurationOf(fingerprint([settingsOf(endpoint), prompts]))

/** A judge's scorings of a response under a run's configuration, whether or not they count. */
export function scoringsLike(
  response: BenchmarkResponse,
  { who, id }: Pick<Started, 'who' | 'id'>,
) {
  return withOtherRuns(response).filter(
    (scoring) =>
      scoring.form.reviewer_id === who && configurationOf(runOf(scoring)) === configurationOf(id),
  )
}

/**
 * The run that these calls belong to: the configuration's latest, or the next if any of `again`
 * would be scored a second time. `others` are the starts that are known.
 */
export function runIdOf(
  cases: BenchmarkCase[],
  run: Started,
  again: BenchmarkResponse[],
  others: ModelRun[],
): string | undefined {
  const hash = hashOf(run)
  const edition = cases.filter(({ version }) => version === run.version)
  const repeats = judgeRunsOf(edition)
    .filter(({ judge, id }) => judge === run.who && configurationOf(id) === hash)
    .map(({ id }) => Number(id.slice(hash.length + 1)))
  const isRepeat = (id?: string) => again.some((one) => scoringsLike(one, { ...run, id }).length)
  if (repeats.length === 0 && !isRepeat() && completesUnnamed(edition, run, others))
    return undefined
  return `${hash}-${Math.max(1, ...repeats) + Number(isRepeat(hash))}`
}

/** Scorings that name no run are taken to be of today's configuration, unless something says not. */
function completesUnnamed(edition: BenchmarkCase[], run: Started, others: ModelRun[]) {
  const unnamed = edition.flatMap(({ responses }) =>
    responses.flatMap((response) => scoringsLike(response, { ...run, id: undefined })),
  )
  const [latest] = others
    .filter(({ kind, id }) => kind === 'judge' && !id)
    .filter(({ who, version }) => who === run.who && version === run.version)
    .sort((a, b) => compareText(b.started_at, a.started_at))
  return (
    !run.guidance &&
    unnamed.some((scoring) => (noteOf(scoring, 'prompts') ?? run.prompts) === run.prompts) &&
    hashOf(latest ?? run) === hashOf(run)
  )
}
