export type Bump = 'patch' | 'minor' | 'major'

const NAME = /^v(0|[1-9]\d{0,3})\.(0|[1-9]\d{0,3})(?:\.(0|[1-9]\d{0,3}))?$/

/** `v1.0`, or `v1.0.1` for its errata. */
export function isReleaseName(name: string): boolean {
  return NAME.test(name)
}

function partsOf(name: string): [number, number, number] {
  const [major = 0, minor = 0, patch = 0] = name.slice(1).split('.').map(Number)
  return [major, minor, patch]
}

/** The version inside a release's files, which errata do not change. */
export function editionOf(name: string): string {
  return `v${partsOf(name).slice(0, 2).join('.')}`
}

export function isErrata(name: string): boolean {
  return partsOf(name)[2] > 0
}

export function compareVersions(a: string, b: string): number {
  const [first, second] = [partsOf(a), partsOf(b)]
  return first[0] - second[0] || first[1] - second[1] || first[2] - second[2]
}

export function bumped(name: string, bump: Bump): string {
  const [major, minor, patch] = partsOf(name)
  if (bump === 'major') return `v${major + 1}.0`
  return bump === 'minor' ? `v${major}.${minor + 1}` : `v${major}.${minor}.${patch + 1}`
}
