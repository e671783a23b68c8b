import { basename } from 'node:path'
import { objectionsTo } from '#core/features/anonymize/gate'
import { otherSidesFiles } from '#core/features/conflicts/other-sides'
import { importPhrases } from '#core/io/import.phrases'
import { readBenchmark, type ReadResult } from '#core/io/read/read-benchmark'
import { benchmarkFiles, roughFileCount, splitByFinished } from '#core/io/write-benchmark'
import { humanRatersOf, membersOf } from '#core/journal/members'
import { changesFor } from '#core/journal/projection'
import { hostPhrases } from '#core/journal/workspace.phrases'
import { withProgress } from '#core/lib/progress'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal, type Problem } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { beforeResponses } from '#host/features/grading/looking'
import { SHIPPED } from '#rubrics/shipped'
import type { ImportPreview, TransferApi } from '#host/contract/transfer'
import type { HostContext } from '#host/storage/context'
import { openSource } from '#host/storage/disk/sources'
import { unusedPath, writeWhole } from '#host/storage/disk/write'
import { Packer } from '#host/storage/packing/packer'
import { reasonOf } from '#host/storage/reason'
import type { Session } from '#host/storage/session'

/** How long a preview's reading is held for its confirmation. It can be hundreds of megabytes. */
const PREVIEW_KEPT_MS = 120_000

export function transferService(context: HostContext): TransferApi {
  let previewed: { paths: string[]; base: Benchmark; reading: ReadResult } | undefined
  let forgetting: NodeJS.Timeout | undefined

  /** What the member was shown, if it still stands: reading it all again would double the wait. */
  function takePreviewed(session: Session, paths: string[], replace: boolean) {
    const kept = previewed
    previewed = undefined
    if (kept?.base !== session.benchmark() || !sameContent(kept.paths, paths)) return undefined
    return replace && kept.reading.changedFiles.length ? undefined : kept.reading
  }

  async function read(session: Session, paths: string[], replace: boolean): Promise<ReadResult> {
    const unopened: Problem[] = []
    const sources = paths
      .map((path) => context.picked(path))
      .flatMap((path) => {
        try {
          return openSource(path, basename(path))
        } catch (error) {
          unopened.push({ severity: 'error', message: reasonOf(error) })
          return []
        }
      })
    for (;;) {
      const base = session.benchmark()
      const reading = await context.jobs.run(hostPhrases.reading, (onProgress) =>
        readBenchmark(SHIPPED, sources, {
          base,
          replace,
          newKey: session.keyOf,
          pack: new Packer().pack,
          onProgress,
        }),
      )
      // Work saved while the files were being read would be undone by this reading.
      if (base === session.benchmark())
        return { ...reading, problems: [...unopened, ...reading.problems] }
    }
  }

  return {
    async previewImport(paths) {
      const session = context.session('committee')
      previewed = undefined
      const reading = await read(session, paths, false)
      previewed = { paths, base: session.benchmark(), reading }
      clearTimeout(forgetting)
      forgetting = setTimeout(() => (previewed = undefined), PREVIEW_KEPT_MS).unref()
      return previewOf(session, reading)
    },

    async import(paths, replace) {
      const session = context.session('committee')
      const reading =
        takePreviewed(session, paths, replace) ?? (await read(session, paths, replace))
      const preview = previewOf(session, reading)
      const changes = changesFor(session.ledger, reading.benchmark)
      // Half an import would give results that look whole, so from here it runs to its end.
      await context.jobs.run(importPhrases.saving, () => session.commit(changes), {
        cancellable: false,
      })
      return preview
    },

    async exportBenchmark(folder, as, warned) {
      const [objection] = objectionsTo(
        { heldOut: false, openFindings: 0, withGold: true },
        { to: 'committee', warned },
      )
      if (objection) throw new Refusal(objection.message)
      const session = context.session('committee')
      await beforeResponses(session, {})
      const benchmark = session.benchmark()
      function* files() {
        yield* otherSidesFiles(session.ledger, benchmark)
        yield* benchmarkFiles(benchmark)
      }
      const name = `osmark-PRIVATE-${new Date().toISOString().slice(0, 10)}${as === 'zip' ? '.zip' : ''}`
      const path = unusedPath(context.picked(folder), name)
      await context.jobs.run(hostPhrases.writing, (progress) =>
        writeWhole(path, withProgress(files(), roughFileCount(benchmark), progress)),
      )
      return {
        path,
        unfinished: splitByFinished(benchmark).unfinished.map((entry) => entry.document.case_id),
      }
    },
  }
}

function previewOf(session: Session, { benchmark, ...account }: ReadResult): ImportPreview {
  const held = humanRatersOf(session.benchmark())
  const raters = humanRatersOf(benchmark)
  const ids = membersOf(session.ledger).map(({ id }) => id)
  return { ...account, matchedMembers: ids.filter((id) => raters.has(id) && !held.has(id)) }
}
