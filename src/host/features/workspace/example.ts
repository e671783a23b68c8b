import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { changesFor } from '#core/journal/projection'
import { change, randomKey } from '#core/journal/record'
import { ROLES } from '#core/model/member.schema'
import { SHIPPED } from '#rubrics/shipped'
import type { HostContext } from '#host/storage/context'
import { openSource } from '#host/storage/disk/sources'
import { buildWorkspace, MANIFEST } from '#host/storage/manifest'
import { newWorkspaceKey } from '#host/storage/seal'
import { found } from './lifecycle'

export const EXAMPLE_MEMBERS = ['R04', 'R01', 'R02', 'R03'] as const

export function exampleFolder(context: HostContext): string {
  return join(context.options.home, 'example')
}

/** The example's folder, made on first use. Its members have every role, to try every screen. */
export async function ensureExample(context: HostContext): Promise<string> {
  const folder = exampleFolder(context)
  if (existsSync(join(folder, MANIFEST))) return folder
  // Anything here is the remains of an attempt that was cut short, sealed under a lost key.
  await rm(folder, { recursive: true, force: true })
  const { benchmark } = await readBenchmark(SHIPPED, [openSource(context.options.example)], {
    newKey: randomKey,
  })
  const team = EXAMPLE_MEMBERS.map((id) => change(MEMBER, id, { id, roles: [...ROLES] }))
  const changes = [...team, ...changesFor(new Ledger(SHIPPED), benchmark)]
  const key = newWorkspaceKey()
  const manifest = { id: randomKey(), openKey: Buffer.from(key).toString('base64') }
  await buildWorkspace(folder, manifest, () =>
    found(context, { folder, memberId: EXAMPLE_MEMBERS[0], changes }, manifest, key),
  )
  return folder
}
