import { deed } from '#core/journal/deeds'
import { releasePhrases } from '#core/features/releases/releases.phrases'
import { EDITION, editionChanges } from '#core/journal/editions'
import { CASE, PACK, PACK_KEY } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { writeJson } from '#core/lib/formats/structured'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import { contentOfCase } from '#core/model/benchmark'
import { FIRST_VERSION, latestPack, packOf } from '#core/model/edition'
import type { RubricPack } from '#core/model/pack.schema'
import { compareVersions, editionOf, isReleaseName } from '#core/model/version'
import { rescaled, reviewPackChange } from '#core/scoring/pack-change'
import type { PacksApi } from '#host/contract/packs'
import type { HostContext } from '#host/storage/context'
import { unusedPath, writeOutput } from '#host/storage/disk/write'
import { promptsService } from './prompts'

export function packsService(context: HostContext): PacksApi {
  const latest = () => context.session().benchmark().editions.at(-1)?.version ?? FIRST_VERSION
  const review = (pack: RubricPack, version = latest()) =>
    reviewPackChange(context.session('committee').benchmark(), version, pack)

  /** Every pack that the workspace has used, each as it first came. */
  function used() {
    const { ledger } = context.session()
    const revisions = [
      ...ledger.history(PACK, PACK_KEY),
      ...ledger
        .all(EDITION)
        .flatMap(([version]) =>
          ledger.history(EDITION, version).map((one) => ({ ...one, body: one.body?.pack })),
        ),
    ]
      .flatMap(({ body, author, at }) => (body ? { pack: body, author, at } : []))
      .sort((a, b) => compareText(a.at, b.at))
    return revisions.filter(
      (one) => revisions.find(({ pack }) => sameContent(pack, one.pack)) === one,
    )
  }

  return {
    ...promptsService(context),

    async history() {
      const [all, { editions }] = [used().reverse(), context.session().benchmark()]
      const nameOf = ({ pack }: { pack: RubricPack }) => `${pack.id} ${pack.version}`
      return all.map((one) => {
        const inForce = editions.filter((edition) => nameOf(edition) === nameOf(one))
        const isKept = inForce.some(({ pack }) => sameContent(pack, one.pack))
        return { ...one, setAside: inForce.length > 0 && !isKept }
      })
    },

    review: async (...asked) => review(...asked),

    async adopt(edited, version = latest()) {
      const session = context.session('committee')
      const { faults, conflicts } = review(edited, version)
      const obstacle = faults[0]?.message ?? conflicts[0]
      if (obstacle) throw new Refusal(obstacle)
      const earlier = used().map(({ pack }) => (pack.id === edited.id ? pack.version : 0))
      const pack = { ...edited, version: Math.max(0, ...earlier) + 1 }
      const benchmark = session.benchmark()
      const cases = benchmark.cases.flatMap((entry) => {
        const moved =
          entry.version === version ? rescaled(entry, packOf(benchmark, entry), pack) : entry
        return moved === entry ? [] : change(CASE, entry.key, contentOfCase(moved))
      })
      await session.commit([...editionChanges(session.ledger, benchmark, version, pack), ...cases])
    },

    async startEdition(version) {
      const session = context.session('committee')
      const benchmark = session.benchmark()
      const isLater = benchmark.editions.every(
        (other) => compareVersions(version, other.version) > 0,
      )
      if (!isReleaseName(version) || editionOf(version) !== version || !isLater)
        throw new Refusal(releasePhrases.notLater, { version: latest() })
      await session.commit([
        ...editionChanges(session.ledger, benchmark, version, latestPack(benchmark)),
        deed('editionStarted', version),
      ])
    },

    async exportPack(pack, folder) {
      const [fault] = review(pack).faults
      if (fault) throw new Refusal(fault.message)
      const path = unusedPath(context.picked(folder), `${pack.id}-${pack.version}.zip`)
      await writeOutput(path, new Map([['osmark/pack.json', writeJson(pack)]]))
      return path
    },
  }
}
