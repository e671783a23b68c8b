import { countBy, groupBy, oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { BenchmarkCase, BenchmarkResponse, BenchmarkScoring, Note } from './benchmark.schema'
import { byPerson } from './merge'
import { defineTopic, notesOn } from './notes'
import { RunChoice } from './run.schema'
import type { ScoringContent } from './scoring.schema'

// A judge's scoring belongs to a run, named by its configuration's hash and a number: `3fa9c210-2`.
// Every run is kept. In each edition one configuration of a judge counts, so it has one vote.

export const RUN_CHOICE = defineTopic('judge_run_choice', RunChoice, byPerson)

type Held = { cases: BenchmarkCase[]; notes: Note[] }
type Scoring = Pick<ScoringContent, 'form' | 'byJudge'>

const NOTES = {
  model: /^model: (.+)$/m,
  prompts: /^prompts: (.+)$/m,
  plan: /^plan: (.+)$/m,
  guidance: /^guidance: (.+)$/m,
}

/** One line of a judge's notes. The committee's files have no field for these. */
export function noteOf({ form }: Scoring, name: keyof typeof NOTES): string | undefined {
  return NOTES[name].exec(form.reviewer_notes)?.[1]
}

/** Empty for a person's scoring, and for a judge's that names no run. */
export function runOf({ form, byJudge }: Scoring): string {
  return (byJudge && /^run: ([\da-f]{8}-\d+)$/m.exec(form.reviewer_notes)?.[1]) || ''
}

export const configurationOf = (run = ''): string => run.slice(0, 8)

export const repeatOf = (run = ''): number => Number(run.slice(9))

/** Tells one scoring of a response from another: `R01`, or `J04@3fa9c210-2`. */
export function raterAndRun(scoring: Scoring): string {
  const run = runOf(scoring)
  return scoring.form.reviewer_id + (run && `@${run}`)
}

export function withOtherRuns({ scorings, otherRuns }: BenchmarkResponse): BenchmarkScoring[] {
  return otherRuns ? [...scorings, ...otherRuns] : scorings
}

export interface JudgeRun {
  version: string
  judge: string
  id: string
  model?: string
  underPlan: boolean
  /** The number of the committee's guidance that it was given. */
  guidance?: string
  /** When its first scoring was made. */
  at: string
  scored: number
  /** How many of its scorings count. */
  counted: number
}

/** Newest first. */
export function judgeRunsOf(cases: BenchmarkCase[]): JudgeRun[] {
  const runs = new Map<string, JudgeRun>()
  for (const run of cases.flatMap(runsInCase)) {
    const name = [run.version, run.judge, run.id].join()
    const held = runs.get(name) ?? { ...run, scored: 0, counted: 0 }
    const [scored, counted] = [held.scored + run.scored, held.counted + run.counted]
    runs.set(name, { ...(run.at < held.at ? run : held), scored, counted })
  }
  return [...runs.values()].sort((a, b) => compareText(b.at, a.at))
}

const runsInCase = oncePerObject(({ version, responses }: BenchmarkCase) => {
  const runs = new Map<string, JudgeRun>()
  for (const response of responses)
    withOtherRuns(response).forEach((scoring, place) => {
      if (!scoring.byJudge) return
      const { reviewer_id: judge, scoring_timestamp_utc: at } = scoring.form
      const name = raterAndRun(scoring)
      const run = runs.get(name) ?? {
        ...{ version, judge, id: runOf(scoring), at, scored: 0, counted: 0 },
        ...{ model: noteOf(scoring, 'model'), underPlan: !!noteOf(scoring, 'plan') },
        guidance: noteOf(scoring, 'guidance'),
      }
      run.scored++
      if (place < response.scorings.length) run.counted++
      if (at < run.at) run.at = at
      runs.set(name, run)
    })
  return [...runs.values()]
})

/** The runs of each judge that has several in one edition. */
export function sideBySide({ cases, notes }: Held): { runs: JudgeRun[]; isChosen: boolean }[] {
  return [...groupBy(judgeRunsOf(cases), ({ version, judge }) => `${version}/${judge}`).values()]
    .filter((runs) => runs.length > 1)
    .map((runs) => ({ runs, isChosen: chosen(runs, notes) !== undefined }))
}

/** Moves to `otherRuns` the judges' scorings that do not count. */
export function countOneRun({ cases, notes }: Held): BenchmarkCase[] {
  const counting = new Map<string, Map<string, string>>()
  for (const { runs } of sideBySide({ cases, notes })) {
    const { version = '', judge = '' } = runs[0] ?? {}
    const ofVersion = counting.get(version) ?? new Map<string, string>()
    counting.set(version, ofVersion.set(judge, chosen(runs, notes) ?? widest(runs, cases)))
  }
  return cases.map((entry) => {
    const ofVersion = counting.get(entry.version)
    return ofVersion ? splitOf(entry)(ofVersion) : entry
  })
}

/** The configuration that the committee has chosen among a judge's runs, if it has. */
function chosen(own: JudgeRun[], notes: Note[]): string | undefined {
  const { version, judge } = own[0] ?? {}
  const choice = notesOn({ notes }, RUN_CHOICE).findLast(
    ({ value }) => value.version === version && value.judge === judge,
  )?.value.configuration
  return own.some(({ id }) => configurationOf(id) === choice) ? choice : undefined
}

/** The one that has scored most responses, so that a trial displaces no whole run. Of equals, the newest. */
function widest(own: JudgeRun[], cases: BenchmarkCase[]): string {
  const { version, judge } = own[0] ?? {}
  const sizes = new Map(own.map(({ id }) => [configurationOf(id), 0]))
  for (const entry of cases.filter((one) => one.version === version))
    for (const [name, size] of sizes)
      sizes.set(name, size + (coverageOf(entry).get(`${judge}@${name}`) ?? 0))
  return [...sizes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? ''
}

const coverageOf = oncePerObject(({ responses }: BenchmarkCase) => {
  const nameOf = (one: Scoring) => `${one.form.reviewer_id}@${configurationOf(runOf(one))}`
  const names = responses.flatMap(({ scorings }) => [...new Set(scorings.map(nameOf))])
  return countBy(names, (name) => name)
})

const splitOf = oncePerObject((entry: BenchmarkCase) => {
  let last: { choices: string; split: BenchmarkCase } | undefined
  return (counting: Map<string, string>) => {
    const choices = [...counting].sort().join()
    if (last?.choices !== choices) {
      const responses = entry.responses.map((response) => splitResponse(response, counting))
      const examples = entry.examples?.map((example) => splitResponse(example, counting))
      last = { choices, split: { ...entry, responses, ...(examples && { examples }) } }
    }
    return last.split
  }
})

/** Where the configuration that counts scored a response twice, the later run's scoring counts. */
function splitResponse(response: BenchmarkResponse, counting: Map<string, string>) {
  const isCandidate = (scoring: Scoring) =>
    configurationOf(runOf(scoring)) === counting.get(scoring.form.reviewer_id)
  const candidates = response.scorings.filter(isCandidate)
  const counts = (scoring: BenchmarkScoring) => {
    const judge = scoring.form.reviewer_id
    if (!scoring.byJudge || !counting.has(judge)) return true
    const isLater = (other: Scoring) =>
      other.form.reviewer_id === judge && repeatOf(runOf(other)) > repeatOf(runOf(scoring))
    return candidates.includes(scoring) && !candidates.some(isLater)
  }
  const scorings = response.scorings.filter(counts)
  const otherRuns = response.scorings.filter((scoring) => !scorings.includes(scoring))
  return otherRuns.length ? { ...response, scorings, otherRuns } : response
}
