import { existsSync } from 'node:fs'
import { mkdir, readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { diskPhrases } from '#core/io/disk.phrases'
import { hostPhrases } from '#core/journal/workspace.phrases'
import { portableName } from '#core/lib/formats/files'
import { Refusal } from '#core/lib/text/problem'
import type { PathsApi } from '#host/contract/paths'
import type { HostContext } from '#host/storage/context'
import { makeFolder } from '#host/storage/disk/names'

export function pathsService(context: HostContext): PathsApi {
  /** As typed or pasted: Windows' "Copy as path" adds quotes. */
  function typed(path: string) {
    if (context.options.nativeDialogs) throw new Refusal(hostPhrases.notPicked, { path })
    return resolve(
      homedir(),
      path
        .trim()
        .replace(/^"(.*)"$/, '$1')
        .replace(/^~(?=$|[/\\])/, '.'),
    )
  }

  return {
    nextOpened: async () => context.opened.shift(),

    async list(folder = '') {
      const path = typed(folder)
      const names = (await readdir(path)).filter((name) => !name.startsWith('.'))
      const entries = names.map(async (name) => {
        const found = await stat(join(path, name)).catch(() => undefined)
        return { name, path: join(path, name), isFolder: found?.isDirectory() ?? false }
      })
      return {
        path,
        parent: dirname(path) === path ? undefined : dirname(path),
        entries: (await Promise.all(entries)).sort(
          (a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name),
        ),
      }
    },

    async makeFolder(parent, name) {
      const path = join(typed(parent), portableName(name.trim()))
      await makeFolder(path)
      return path
    },

    async pick(choice, kind) {
      const path = typed(choice)
      if (kind === 'folder' && !existsSync(path)) await mkdir(path)
      if ((await stat(path)).isDirectory() !== (kind === 'folder'))
        throw new Refusal(diskPhrases.wrongKind, { path })
      return context.grant(path)
    },
  }
}
