import { promptFor } from '#core/features/authoring/prompt'
import type { Benchmark } from '#core/model/benchmark'
import { caseOf, sectionsOf } from '#core/model/case-sections'
import { opaqueIdOf } from '#core/model/opaque-id'
import { familyOf } from '#core/model/pack'
import { wholePack, type WholePack } from '#core/model/whole-pack'

/** One case a line, as chat messages. They hide the case's id, which spells out its family. */
export function casesJsonl({ basePack: pack, shipped, cases }: Benchmark, canary: string): string {
  const rows = cases.map(({ version, document: source }) => {
    const { system, user } = promptFor(wholePack({ shipped }, pack), source, opaqueIdOf(source))
    return {
      id: source.case_id,
      input: [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ],
      metadata: { benchmark_version: version, family: familyOf(pack, source.case_id), canary },
    }
  })
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('')
}

/** What Osmark sends a model and a judge, with their blanks. By path in a release. */
export function promptFiles(pack: WholePack, version: string): [string, string][] {
  const texts = sectionsOf(pack).map(({ key }) => [key, `{${key}}`] as const)
  const blanks = caseOf(pack, '{case_id}', Object.fromEntries(texts))
  const prompts = {
    ...promptFor(pack, blanks),
    'judge-system': pack.prompts.judge.system.join('\n\n'),
    'judge-user': pack.prompts.judge.user.join('\n\n'),
  }
  return Object.entries(prompts).map(([name, text]) => [
    `system/prompts/${version}/${name}.txt`,
    `${text}\n`,
  ])
}
