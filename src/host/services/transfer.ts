import { basename } from 'node:path'
import type { Benchmark } from '#core/benchmark/benchmark'
import { readBenchmark, type Reading } from '#core/benchmark/read/read-benchmark'
import { benchmarkFiles, roughFileCount, splitByFinished } from '#core/benchmark/write-benchmark'
import { objectionsTo } from '#core/bundle/gate'
import { importPhrases } from '#core/locales/import'
import { hostPhrases } from '#core/locales/workspace'
import { withProgress } from '#core/progress'
import { withRubricNotes } from '#core/release/frozen-rubric'
import { humanRatersOf, membersOf } from '#core/team/members'
import { sameContent } from '#core/text/fingerprint'
import { Refusal, type Problem } from '#core/text/problem'
import { changesFor } from '#core/workspace/projection'
import { randomKey } from '#core/workspace/record'
import type { HostContext } from '#host/context'
import type { ImportPreview, TransferApi } from '#host/contract/transfer'
import { openSource } from '#host/disk/sources'
import { unusedPath, writeWhole } from '#host/disk/write'
import { reasonOf } from '#host/reason'
import { Packer } from '#host/workspace/packing/packer'
import type { Session } from '#host/workspace/session'

/** How long a preview's reading is held for its confirmation. It can be hundreds of megabytes. */
const PREVIEW_KEPT_MS = 120_000

export function transferService(context: HostContext): TransferApi {
  let previewed: { paths: string[]; base: Benchmark; reading: Reading } | undefined
  let forgetting: NodeJS.Timeout | undefined

  /** What the member was shown, if it still stands: reading it all again would double the wait. */
  function takePreviewed(session: Session, paths: string[], replace: boolean) {
    const kept = previewed
    previewed = undefined
    if (kept?.base !== session.benchmark() || !sameContent(kept.paths, paths)) return undefined
    return replace && kept.reading.changedFiles.length ? undefined : kept.reading
  }

  async function read(session: Session, paths: string[], replace: boolean): Promise<Reading> {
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
        readBenchmark(sources, {
          base,
          replace,
          newKey: randomKey,
          packing: new Packer(),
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
      const benchmark = withRubricNotes(context.session('committee').ledger)
      const name = `osmark-PRIVATE-${new Date().toISOString().slice(0, 10)}${as === 'zip' ? '.zip' : ''}`
      const path = unusedPath(context.picked(folder), name)
      await context.jobs.run(hostPhrases.writing, (progress) =>
        writeWhole(
          path,
          withProgress(benchmarkFiles(benchmark), roughFileCount(benchmark), progress),
        ),
      )
      return {
        path,
        unfinished: splitByFinished(benchmark).unfinished.map((entry) => entry.document.case_id),
      }
    },
  }
}

function previewOf(session: Session, { benchmark, ...account }: Reading): ImportPreview {
  const held = humanRatersOf(session.benchmark())
  const raters = humanRatersOf(benchmark)
  const ids = membersOf(session.ledger).map(({ id }) => id)
  return { ...account, matchedMembers: ids.filter((id) => raters.has(id) && !held.has(id)) }
}
