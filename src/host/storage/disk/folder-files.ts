import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs'
import { join } from 'node:path'
import { limitPhrases } from '#core/lib/formats/files.phrases'
import { LIMITS } from '#core/lib/formats/limits'
import { Refusal } from '#core/lib/text/problem'
import { levelsOfLayout } from '#core/model/layout'

/**
 * The files under a folder, but for hidden ones. A link is followed unless it leads to a folder
 * already listed. Pipes and devices are left out: reading one might never end.
 */
export function filesUnder(root: string, name: string): string[] {
  const paths: string[] = []
  const visited = new Set<string>()
  // Real folders go first, so that a link to one does not take its place.
  const linked: [folder: string, depth: number][] = [['', 0]]
  let entries = 0

  function list(folder: string, depth: number) {
    const real = realpathSync(join(root, folder))
    // A benchmark that starts within reach is read to its end, never in part.
    if (depth > LIMITS.folderDepth + levelsOfLayout(folder) || visited.has(real)) return
    visited.add(real)
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
      if (++entries > LIMITS.files)
        throw new Refusal(limitPhrases.tooManyFiles, { name, limit: LIMITS.files })
      const path = folder + entry.name
      const target = entry.isSymbolicLink() ? targetOf(real, entry) : entry
      if (entry.isDirectory()) list(`${path}/`, depth + 1)
      else if (target?.isDirectory()) linked.push([`${path}/`, depth + 1])
      // A broken link stays, so that reading it reports the missing file.
      else if (!target || target.isFile()) paths.push(path)
    }
  }

  for (const [folder, depth] of linked) list(folder, depth)
  return paths
}

function targetOf(folder: string, link: Dirent) {
  try {
    return statSync(join(folder, link.name))
  } catch {
    return undefined
  }
}
