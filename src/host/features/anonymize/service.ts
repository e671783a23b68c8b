import { bundlePhrases } from '#core/features/anonymize/bundle.phrases'
import { checkedEntry, glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { planBundle } from '#core/features/releases/bundle/plan'
import { CLEARED_WORD, clearedWordsIn } from '#core/journal/cleared-words'
import { NOTE, noteChange } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { Refusal } from '#core/lib/text/problem'
import { GLOSSARY } from '#core/model/glossary'
import type { AnonymizerApi } from '#host/contract/anonymizer'
import { memberNames } from '#host/features/releases/records'
import type { HostContext } from '#host/storage/context'
import { refuseToPublishIn } from '#host/storage/disk/published'
import { unusedPath, writePublic } from '#host/storage/disk/write'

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

    clearedWords: async () => clearedWordsIn(authorSession().ledger),

    async clearWords(words, cleared) {
      const session = authorSession()
      const changes = [...new Set(words)]
        .filter((word) => cleared !== !!session.ledger.get(CLEARED_WORD, word))
        .map((word) => change(CLEARED_WORD, word, cleared ? { by: session.member.id } : null))
      if (changes.length) await session.commit(changes)
    },

    planBundle: plan,

    async exportBundle({ folder, as, keys, ...options }) {
      const parent = context.picked(folder)
      // The bundle gets a folder of its own, so only what would lie right beside it counts.
      refuseToPublishIn(parent, 1)
      const chosen = new Set(keys)
      const session = context.session('committee')
      const isChosen = ({ key }: { key: string }) => chosen.has(key)
      const version = session.benchmark().cases.find(isChosen)?.version
      const cases = (await plan(version)).cases.filter(isChosen)
      if (cases.length < chosen.size) throw new Refusal(bundlePhrases.casesChanged)
      refuseIfUnsettled(session.ledger, session.benchmark().cases.filter(isChosen))
      const path = unusedPath(parent, as === 'zip' ? 'osmark-cases.zip' : 'osmark-cases')
      const { checkedBundle } = await import('#core/features/releases/bundle/checked-bundle')
      await writePublic(
        path,
        checkedBundle(session.benchmark(), cases, options, memberNames(session)),
      )
      return path
    },
  }
}
