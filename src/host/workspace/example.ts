import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { readBenchmark } from '#core/benchmark/read/read-benchmark'
import { ROLES } from '#core/team/member.schema'
import { MEMBER } from '#core/team/members'
import { Ledger } from '#core/workspace/ledger'
import { changesFor } from '#core/workspace/projection'
import { change, randomKey } from '#core/workspace/record'
import type { HostContext } from '#host/context'
import { openSource } from '#host/disk/sources'
import { found } from './lifecycle'
import { buildWorkspace, MANIFEST } from './manifest'
import { newWorkspaceKey } from './seal'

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
  const { benchmark } = await readBenchmark([openSource(context.options.example)], {
    newKey: randomKey,
  })
  const team = EXAMPLE_MEMBERS.map((id) => change(MEMBER, id, { id, roles: [...ROLES] }))
  const changes = [...team, ...changesFor(new Ledger(), benchmark)]
  const key = newWorkspaceKey()
  const manifest = { id: randomKey(), openKey: Buffer.from(key).toString('base64') }
  await buildWorkspace(folder, manifest, () =>
    found(context, { folder, memberId: EXAMPLE_MEMBERS[0], changes }, manifest, key),
  )
  return folder
}
