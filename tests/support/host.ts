import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { leave } from '#host/features/workspace/lifecycle'
import { createHost } from '#host/server/host'
import { HostContext } from '#host/storage/context'
import { EXAMPLE, scratchFolder } from './benchmarks'

export const PASSPHRASE = 'salmuera con espuma'

/** A real Host in this process, on a laptop of its own. Pass `home` to start that laptop again. */
export function newHost(home = scratchFolder(), example = EXAMPLE) {
  const context = new HostContext({
    home: join(home, '.osmark'),
    example,
    nativeDialogs: false,
  })
  onTestFinished(() => leave(context))
  return { host: createHost(context), context, home, pick: (path) => context.grant(path) }
}

/** The example, open as R04. It has no passphrases, so it is the quickest workspace to test in. */
export async function exampleHost(example = EXAMPLE, home?) {
  const laptop = newHost(home, example)
  await laptop.host.workspace.openExample()
  return { ...laptop, become: (id) => laptop.host.workspace.unlock(id, '') }
}

/** An empty workspace, open as C01, who has every role. */
export async function workspaceHost(options = {}) {
  const laptop = newHost()
  const { recoveryKey } = await laptop.host.workspace.create({
    parent: laptop.pick(laptop.home),
    name: 'work',
    member: { id: 'C01', name: 'Chair', roles: ['author', 'reviewer', 'committee'] },
    passphrase: PASSPHRASE,
    backupFolder: options.backup && laptop.pick(options.backup),
  })
  return { ...laptop, recoveryKey, folder: join(laptop.home, 'work') }
}
