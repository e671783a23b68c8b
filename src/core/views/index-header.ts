import type { Benchmark } from '#core/model/benchmark'
import { freezeOf, latestPack, type Edition } from '#core/model/edition'
import { heldOutLater } from '#core/model/held-out'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import type { Statement } from '#core/model/release.schema'
import { sheetHeader } from '#core/scoring/score-sheet'
import type { ScoreSheet } from '#core/scoring/sheet'

interface EditionRow extends Pick<Edition, 'version' | 'pack'> {
  /** For the committee: the release that froze it. */
  frozen?: Pick<ReleaseRecord, 'at'> & Pick<Statement, 'release' | 'results'>
}

/** What the rows share. Its pack is the latest edition's. */
export interface IndexHeader extends Omit<ScoreSheet, 'cases'> {
  editions: EditionRow[]
  heldOutLater: string[]
}

export function indexHeader(visible: Benchmark): IndexHeader {
  const editions = visible.editions.map(({ version, pack }): EditionRow => {
    const freeze = freezeOf(visible, { version })
    const { release = '', results = [] } = freeze?.statement ?? {}
    return { version, pack, frozen: freeze && { at: freeze.at, release, results } }
  })
  return {
    ...sheetHeader(visible),
    pack: latestPack(visible),
    editions,
    heldOutLater: heldOutLater(visible),
  }
}
