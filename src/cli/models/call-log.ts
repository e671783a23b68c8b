import { appendFile, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isNewerFormat } from '#core/features/releases/format'
import { keyPhrases } from '#core/features/releases/signing.phrases'
import { tryJson } from '#core/lib/formats/structured'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { Attempt, ModelRun } from '#core/model/run.schema'
import { ifMissing } from '#host/storage/disk/errors'
import { makeFolder } from '#host/storage/disk/names'
import { refuseIfPublished } from '#host/storage/disk/published'
import { serial } from '#host/storage/serial'

type Line =
  | { run: ModelRun; consent?: { host: string; at: string } }
  | { sent: Attempt }
  | { attempt: Attempt }

/** A run's record in an output folder: one JSON line for each start, and two for each attempt. */
export class CallLog {
  /** As it was last started. */
  run?: ModelRun
  private readonly calls = new Map<string, Attempt>()
  private ended = 0
  private isTorn = false
  private readonly inTurn = serial()

  private constructor(readonly path: string) {}

  static async open(
    out: string,
    { kind, version, who }: Pick<ModelRun, 'kind' | 'version' | 'who'>,
    repeat = 1,
  ) {
    refuseIfPublished(out, { bundles: kind !== 'collect' })
    const name = `${kind}${repeat > 1 ? repeat : ''}-${who}.jsonl`
    const log = new CallLog(join(out, 'osmark/calls', version, name))
    const text = await readFile(log.path, 'utf8').catch(ifMissing(''))
    log.isTorn = text !== '' && !text.endsWith('\n')
    // A line that a crash left half written was never a finished call.
    for (const line of text.split('\n')) log.take(Object(tryJson(line.trim())))
    return log
  }

  /** A call that went and has no recorded end is here as interrupted. */
  get attempts(): Attempt[] {
    return [...this.calls.values()]
  }

  append(line: Line): Promise<void> {
    return this.inTurn(async () => {
      await makeFolder(dirname(this.path))
      const text = `${this.isTorn ? '\n' : ''}${JSON.stringify(line)}\n`
      // Until it is known to be whole.
      this.isTorn = true
      await appendFile(this.path, text, { flush: true })
      this.isTorn = false
      this.take(line)
    })
  }

  private take({ run, sent, attempt = sent }: Record<string, unknown>) {
    if (isNewerFormat(run)) throw new Refusal(keyPhrases.newer, { name: this.path })
    if (conforms(Attempt, attempt)) {
      const underWay = `${attempt.item} ${attempt.at}`
      this.calls.delete(underWay)
      this.calls.set(sent ? underWay : String(++this.ended), attempt)
    }
    if (!conforms(ModelRun, run)) return
    if (run.started_at !== this.run?.started_at) this.calls.clear()
    this.run = run
  }
}
