import { readFile, rm } from 'node:fs/promises'
import { fingerprint } from '#core/lib/text/fingerprint'
import { makeFolder } from '#host/storage/disk/names'
import { ifMissing } from './disk/errors'
import { writeAtomically } from './disk/write'
import { DRAFTS, namesIn, pathIn, type Part } from './parts'
import type { Seal } from './seal'

const POINTS: Part = { name: 'restore-points', extension: '.point' }
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-(\w+)\.point$/
const FORMAT = 1
const HOUR = 3_600_000
const DAY = 24 * HOUR

/** The last point is kept of so many periods that have one: periods without work do not count. */
const KEPT = [
  { period: 1, count: 6 },
  { period: HOUR, count: 12 },
  { period: DAY, count: 14 },
  { period: 7 * DAY, count: 8 },
  { period: 30 * DAY, count: 24 },
]

/** A journal only grows, so its past is the length of each segment. Drafts are kept whole. */
export interface PointContent {
  segments: Record<string, number>
  /** By file name, sealed. */
  drafts: Record<string, string>
}

export interface Point {
  name: string
  at: string
  /** Two points with one digest hold the same. */
  digest: string
}

/** The dated states of a workspace that one of its backup copies can give back. */
export class RestorePoints {
  constructor(
    readonly copy: string,
    private readonly seal: Seal,
  ) {}

  /** Newest first. */
  async list(): Promise<Point[]> {
    const names = await namesIn(this.copy, POINTS).catch(ifMissing([]))
    return names.reverse().flatMap((name) => {
      const [, hour, minute, second, digest] = NAME.exec(name) ?? []
      return digest ? { name, at: `${hour}:${minute}:${second}`, digest } : []
    })
  }

  /** Undefined if it is damaged, or a newer version wrote it. */
  async read({ name }: Point): Promise<PointContent | undefined> {
    const line = await readFile(this.pathOf(name), 'latin1').catch(() => '')
    const stored = (await this.seal.decrypt(line)) as
      (PointContent & { format: number }) | undefined
    return stored?.format === FORMAT ? stored : undefined
  }

  async isDue(): Promise<boolean> {
    const ages = (await this.list()).map(({ at }) => Date.now() - Date.parse(at))
    return !ages.some((age) => age >= 0 && age < HOUR)
  }

  /** Records the copy as it stands, unless its last point already does, and thins the older ones. */
  async add(segments: PointContent['segments']): Promise<void> {
    const content: PointContent = { segments, drafts: {} }
    for (const name of await namesIn(this.copy, DRAFTS)) {
      const line = await readFile(pathIn(this.copy, DRAFTS, name), 'latin1').catch(() => '')
      if (line) content.drafts[name] = line
    }
    const digest = fingerprint(content).slice(0, 16)
    const at = new Date().toISOString()
    // Points dated after now are left alone, so a clock set back removes none of them.
    const earlier = (await this.list()).filter((point) => point.at <= at)
    if (earlier[0]?.digest === digest) return
    const name = `${at.replaceAll(':', '')}-${digest}${POINTS.extension}`
    await makeFolder(this.pathOf())
    await writeAtomically(
      this.pathOf(name),
      await this.seal.encrypt({ format: FORMAT, ...content }),
    )
    for (const point of surplus([{ name, at, digest }, ...earlier]))
      await rm(this.pathOf(point.name), { force: true })
  }

  private pathOf(name?: string) {
    return pathIn(this.copy, POINTS, name)
  }
}

function surplus(newestFirst: Point[]) {
  const kept = new Set<Point>()
  for (const { period, count } of KEPT) {
    const periods = new Set<number>()
    for (const point of newestFirst) {
      const which = Math.floor(Date.parse(point.at) / period)
      if (periods.has(which) || periods.size === count) continue
      periods.add(which)
      kept.add(point)
    }
  }
  return newestFirst.filter((point) => !kept.has(point))
}
