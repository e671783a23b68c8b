// Fails if sibling folders import each other in a ring, at any depth and counting types.
// dependency-cruiser's own folder scope takes a folder and its parent for a ring too.
import { cruise } from 'dependency-cruiser'
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options'

const { output } = await cruise(['src'], await extractOptions('./.dependency-cruiser.cjs'))

/** By folder, the siblings that it imports from, each with one import that shows it. */
const uses = new Map()
for (const { source, dependencies } of output.modules)
  for (const { resolved } of dependencies) {
    const [from, to] = [source, resolved].map((path) => path.split('/').slice(0, -1))
    const fork = from.findIndex((name, at) => name !== to[at])
    if (fork < 1 || fork >= to.length) continue
    const [own, other] = [from, to].map((path) => path.slice(0, fork + 1).join('/'))
    uses.set(own, (uses.get(own) ?? new Map()).set(other, `${source} → ${resolved}`))
  }

const cleared = new Set()
function ringFrom(folder, trail) {
  if (trail.includes(folder)) return [...trail.slice(trail.indexOf(folder)), folder]
  if (cleared.has(folder)) return undefined
  for (const next of uses.get(folder)?.keys() ?? []) {
    const ring = ringFrom(next, [...trail, folder])
    if (ring) return ring
  }
  cleared.add(folder)
}

const ring = [...uses.keys()].map((folder) => ringFrom(folder, [])).find(Boolean)
if (ring) {
  console.error('These imports make a cycle between folders:')
  for (const [at, folder] of ring.slice(1).entries()) console.error(uses.get(ring[at]).get(folder))
  process.exit(1)
}
