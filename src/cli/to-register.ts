import { join } from 'node:path'
import type { Subject } from '#core/benchmark/registry.schema'
import { writeYaml } from '#core/formats/structured'
import { judgeCommandPhrases } from '#core/locales/judge'
import { message } from '#core/text/message'
import { writeOutput } from '#host/disk/write'
import { warn } from './remarks'

/** Leaves an entry for a person to add: a second registry could not be laid over the first. */
export async function askToRegister(subject: Subject, out: string): Promise<void> {
  const { subject_id: id } = subject
  const path = `osmark/to-register/${id}.yaml`
  await writeOutput(out, new Map([[path, writeYaml({ subjects: [subject] })]]))
  warn(message(judgeCommandPhrases.register, { id, path: join(out, path) }))
}
