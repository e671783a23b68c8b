import { join } from 'node:path'
import { judgeCommandPhrases } from '#core/features/judges/judges.phrases'
import { writeYaml } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import type { Subject } from '#core/model/registry.schema'
import { writeOutput } from '#host/storage/disk/write'
import { warn } from './terminal'

/** Leaves an entry for a person to add: a second registry could not be laid over the first. */
export async function askToRegister(subject: Subject, out: string): Promise<void> {
  const { subject_id: id } = subject
  const path = `osmark/to-register/${id}.yaml`
  await writeOutput(out, new Map([[path, writeYaml({ subjects: [subject] })]]))
  warn(message(judgeCommandPhrases.register, { id, path: join(out, path) }))
}
