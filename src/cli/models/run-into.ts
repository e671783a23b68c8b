import { answeredItems } from '#core/features/judges/answered'
import { clearanceFor, refuseIfPromptLeaks } from '#core/features/judges/clearance'
import { judgeCommandPhrases as phrases } from '#core/features/judges/judges.phrases'
import { isAnswered, isBadReply, keptOf, type ModelCall } from '#core/features/judges/model-call'
import { requestHash } from '#core/features/judges/request'
import { openTasks } from '#core/features/judges/runner'
import { canGoOn } from '#core/features/judges/runs'
import { tasksToSend } from '#core/features/judges/tasks-to-send'
import { groupBy } from '#core/lib/collections'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import { drive } from '#host/features/judges/drive'
import { showProgress, tell, warn } from '../terminal'
import { tellEstimate, tellOutcome } from './account'
import type { CallLog } from './call-log'
import type { RunOptions } from './options'
import { checkRunCleared, keyFor } from './permission'
import { writeProduct } from './products'
import { onFirstSignal } from './signals'

/** Runs, or resumes, one run in an output folder. Says whether a later run should follow it. */
export async function runInto(
  benchmark: Benchmark,
  log: CallLog,
  asked: ModelRun,
  options: RunOptions,
): Promise<boolean> {
  const { out, sendGoldsTo: host } = options
  const whole = continued(log, asked)
  const past = whole.started_at === log.run?.started_at ? log.attempts : []
  const run = options.again ? whole : lessAnswered(benchmark, whole, past)
  const tasks = await tasksToSend(benchmark, run)
  const open = openTasks(tasks, past, run.limits)
  tellEstimate(run, open)
  if (options.dryRun) {
    for (const task of open) process.stdout.write(`${JSON.stringify(task.request())}\n`)
    return true
  }
  await refuseIfPromptLeaks(benchmark, run)
  const clearance = await clearanceFor(benchmark, run)
  checkRunCleared(run, open, clearance, host)
  const key = open.length ? keyFor(run) : undefined
  await log.append({ run, consent: host ? { host, at: new Date().toISOString() } : undefined })

  const write = (task: ModelCall, attempt: Attempt) => writeProduct(benchmark, out, task, attempt)
  await restore(run, tasks, past, write)
  const pause = new AbortController()
  const stopListening = onFirstSignal(() => (pause.abort(), tell(phrases.pausing)))
  const touched = new Set<ModelCall>()
  const stop = await drive(run, {
    tasks,
    past,
    key,
    clearance,
    trustedHost: () => host,
    signal: pause.signal,
    announce: (_, sent) => log.append({ sent }),
    async record(task, attempt) {
      await log.append({ attempt }).catch((error: unknown) => {
        process.stdout.write(`\n${JSON.stringify({ attempt })}\n`)
        warn(message(phrases.rescued, { path: log.path }))
        throw error
      })
      await write(task, attempt)
      showProgress(phrases.progress, {
        id: run.who,
        done: touched.add(task).size,
        total: open.length,
      })
    },
  }).finally(stopListening)
  showProgress()
  if (!tellOutcome(run, tasks, log.attempts, stop)) process.exitCode = 1
  return !pause.signal.aborted
}

/** What this run itself was answered stays in it, though its folder be laid over the input. */
function lessAnswered(benchmark: Benchmark, run: ModelRun, past: Attempt[]): ModelRun {
  const answered = answeredItems(benchmark, run)
  for (const attempt of past) if (isAnswered(run, attempt)) answered.delete(attempt.item)
  if (answered.size) tell(phrases.answered, { id: run.who, count: answered.size })
  return { ...run, items: run.items.filter((item) => !answered.has(item)) }
}

/** The run in the folder goes on. One that never got an answer, such as a mistyped model's, is replaced. */
function continued({ run: held, attempts, path }: CallLog, asked: ModelRun): ModelRun {
  if (!held) return asked
  if (canGoOn(held, asked))
    return { ...asked, id: held.id, started_at: held.started_at, subject: held.subject }
  if (attempts.some((one) => isAnswered(held, one))) throw new Refusal(phrases.otherRun, { path })
  const { subject } = asked
  return subject && held.subject
    ? { ...asked, subject: { ...subject, run_id: held.subject.run_id } }
    : asked
}

/** A crash may fall between a call's record and its file. The record is enough to write the file. */
async function restore(
  run: ModelRun,
  tasks: ModelCall[],
  past: Attempt[],
  write: (task: ModelCall, attempt: Attempt) => Promise<void>,
) {
  const byItem = groupBy(past, ({ item }) => item)
  let count = 0
  for (const task of tasks) {
    const made = byItem.get(task.item) ?? []
    const last = keptOf(made) ?? made.findLast(({ failure }) => isBadReply(failure))
    if (last?.request === requestHash(run.endpoint, task.request())) await write(task, last)
    else if (last && !last.failure) count++
  }
  if (count) warn(message(phrases.outdated, { count }))
}
