import { checkedEntry, GLOSSARY, glossaryOf } from '#core/anonymize/glossary'
import { loadScanner } from '#core/anonymize/load'
import { planBundle } from '#core/bundle/plan'
import { bundlePhrases } from '#core/locales/bundle'
import { Refusal } from '#core/text/problem'
import { NOTE, noteChange } from '#core/workspace/kinds'
import { change } from '#core/workspace/record'
import type { HostContext } from '#host/context'
import type { AnonymizerApi } from '#host/contract/anonymizer'
import { refuseToPublishIn } from '#host/disk/published'
import { unusedPath, writePublic } from '#host/disk/write'
import { memberNames } from '#host/releases/records'

export function anonymizerService(context: HostContext): AnonymizerApi {
  const authorSession = () => context.session('author', 'committee')
  const glossary = () => glossaryOf(authorSession().benchmark())

  async function plan(version?: string) {
    const benchmark = context.session('committee').benchmark()
    const scanner = await loadScanner()
    return context.jobs.run(bundlePhrases.scanning, (progress) =>
      planBundle(benchmark, scanner, progress, version),
    )
  }

  return {
    glossary: async () => glossary(),

    async saveTerm({ key, ...entry }) {
      const session = authorSession()
      const rows = glossary()
      const value = checkedEntry(
        entry,
        rows.filter((row) => row.key !== key),
      )
      // Only a glossary note may be revised here, whatever key is given.
      const revised = rows.find((row) => row.key === key)
      await session.commit([
        noteChange(GLOSSARY, value, { author: session.member.id, key: revised?.key }),
      ])
    },

    async removeTerm(key) {
      if (glossary().some((row) => row.key === key))
        await authorSession().commit([change(NOTE, key, null)])
    },

    planBundle: plan,

    async exportBundle({ folder, as, keys, ...options }) {
      const parent = context.picked(folder)
      // The bundle gets a folder of its own, so only what would lie right beside it counts.
      refuseToPublishIn(parent, 1)
      const chosen = new Set(keys)
      const session = context.session('committee')
      const version = session.benchmark().cases.find(({ key }) => chosen.has(key))?.version
      const cases = (await plan(version)).cases.filter(({ key }) => chosen.has(key))
      if (cases.length < chosen.size) throw new Refusal(bundlePhrases.casesChanged)
      const path = unusedPath(parent, as === 'zip' ? 'osmark-cases.zip' : 'osmark-cases')
      const { checkedBundle } = await import('#core/bundle/checked-bundle')
      await writePublic(
        path,
        checkedBundle(session.benchmark(), cases, options, memberNames(session)),
      )
      return path
    },
  }
}
