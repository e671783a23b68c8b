import { parseJson } from '#core/lib/formats/structured'
import { sameContent } from '#core/lib/text/fingerprint'
import { message } from '#core/lib/text/message'
import { notedPack } from '#core/journal/editions'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import { editionNamed, latestPack } from '#core/model/edition'
import { packFaults } from '#core/model/pack-faults'
import { RubricPack } from '#core/model/pack.schema'
import { EditionFile, type ReleaseRecord } from '#core/model/release-records.schema'
import { compareVersions } from '#core/model/version'
import { releasesOver } from '../edition-file'
import type { Assembly } from './assembly'
import { checked, Invalid } from './parse'
import type { PlacedFile } from './sources'

interface Filed {
  file: PlacedFile
  pack: RubricPack
  releases?: ReleaseRecord[]
}

function sound(pack: RubricPack) {
  if (packFaults(pack).length) throw new Invalid(packFaults(pack))
  return pack
}

/** What the files say of editions: `pack.json` speaks for each that has no file of its own. */
export class FiledEditions {
  private usual?: Filed
  private readonly own = new Map<string, Filed>()

  constructor(private readonly assembly: Assembly) {}

  takePack(file: PlacedFile): void {
    this.usual = { file, pack: sound(checked(RubricPack, parseJson(file.text()))) }
  }

  takeEdition(file: PlacedFile): void {
    const { pack, releases } = checked(EditionFile, parseJson(file.text()))
    const version = file.path.replace(/^.*\/|\.json$/gi, '').toLowerCase()
    this.own.set(version, { file, pack: sound(pack), releases })
  }

  /** Gives each version its pack. Work that is already here cannot be read under another. */
  settlePacks(versions: string[]): void {
    const { assembly, usual } = this
    const { benchmark, tally } = assembly
    const all = new Set([...versions, ...this.own.keys()])
    if (usual && benchmark.editions.length === 0 && !sameContent(usual.pack, benchmark.basePack)) {
      benchmark.basePack = usual.pack
      tally.others.added++
    }
    // A pack that comes alone is for the latest edition.
    if (all.size === 0 && usual)
      for (const { version } of benchmark.editions.slice(-1)) all.add(version)
    const inherited = latestPack(benchmark)
    for (const version of all) {
      const [held, filed] = [editionNamed(benchmark, version), this.own.get(version) ?? usual]
      const noted = !this.own.has(version) && usual && notedPack(benchmark, version)
      const pack = noted || filed?.pack
      if (!held) benchmark.editions.push({ version, pack: pack ?? inherited, releases: [] })
      else if (!filed || !pack || sameContent(pack, held.pack)) continue
      else if (benchmark.cases.some((entry) => entry.version === version))
        assembly.report('error', filed.file, [
          { path: [], message: message(phrases.otherPack, { id: pack.id, version }) },
        ])
      else {
        held.pack = pack
        tally.others.added++
      }
    }
    benchmark.editions.sort((a, b) => compareVersions(a.version, b.version))
  }

  /** An edition comes back frozen only if it is here just as it was published. */
  settleReleases(): void {
    const { assembly } = this
    const { benchmark, changedFiles, options, tally } = assembly
    for (const [version, { file, releases = [] }] of this.own) {
      const edition = editionNamed(benchmark, version)
      const isNew = ({ payloadSha256 }: ReleaseRecord) =>
        !edition?.releases.some((held) => held.payloadSha256 === payloadSha256)
      if (!edition || !releases.some(isNew)) continue
      const cases = benchmark.cases.filter((entry) => entry.version === version)
      const differs = !options.replace && changedFiles.some((name) => name.includes(`/${version}/`))
      const taken = differs ? undefined : releasesOver(releases.filter(isNew), cases)
      if (!taken)
        assembly.report('warning', file, [
          { path: [], message: message(phrases.notAsPublished, { version }) },
        ])
      edition.releases.push(...(taken ?? []))
      tally.others.added += taken?.length ?? 0
    }
  }
}
