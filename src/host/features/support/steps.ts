import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { isSignedBy, signDetached } from '#core/features/releases/signing/signature'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { changesFor } from '#core/journal/projection'
import { change, randomKey } from '#core/journal/record'
import { traceOf } from '#core/lib/trace'
import { SHIPPED } from '#rubrics/shipped'
import type { Checked } from '#host/contract/support'
import { createWorkspace, enter, leave } from '#host/features/workspace/lifecycle'
import { HostContext, type HostOptions } from '#host/storage/context'
import { openSource } from '#host/storage/disk/sources'
import { Keyring } from '#host/storage/keyring'

const MEMBER_ID = 'C01'

function ensure(holds: boolean) {
  if (!holds) throw new Error('The check does not hold')
}

/** On a laptop of their own, so that nothing of the user's is read or changed. */
export async function hostSteps({ example }: HostOptions): Promise<Checked[]> {
  const passphrase = randomUUID()
  let [scratch, folder, cases] = ['', '', 0]
  let context: HostContext | undefined

  const steps = {
    async save() {
      scratch = await mkdtemp(join(tmpdir(), 'osmark-check-'))
      folder = join(scratch, 'Ósmosis de prueba')
      context = new HostContext({ home: join(scratch, 'home'), example, nativeDialogs: false })
      const { benchmark } = await readBenchmark(SHIPPED, [openSource(example)], {
        newKey: randomKey,
      })
      cases = benchmark.cases.length
      ensure(cases > 0)
      const changes = [
        change(MEMBER, MEMBER_ID, { id: MEMBER_ID, roles: ['committee'] }),
        ...changesFor(new Ledger(SHIPPED), benchmark),
      ]
      await createWorkspace(context, { folder, memberId: MEMBER_ID, changes }, passphrase)
      await leave(context)
    },
    async reopen() {
      const { key, identities } = await new Keyring(folder).unlock(MEMBER_ID, passphrase)
      const session = context && (await enter(context, folder, key, MEMBER_ID, identities))
      ensure(session?.benchmark().cases.length === cases)
    },
    async sign() {
      const secret = await newSecretKey({ test: true })
      const signature = await signDetached('Osmark', secret)
      ensure(await isSignedBy('Osmark', signature, secret.key))
      ensure(!(await isSignedBy('Osmarc', signature, secret.key)))
    },
  }

  const results: Checked[] = []
  for (const step of ['save', 'reopen', 'sign'] as const)
    results.push({ step, failure: await steps[step]().then(() => undefined, traceOf) })
  if (context) await leave(context).catch(() => undefined)
  if (scratch)
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined)
  return results
}
