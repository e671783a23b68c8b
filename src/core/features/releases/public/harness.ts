import { promptFor } from '#core/features/authoring/prompt'
import { PROMPTS } from '#core/features/judges/prompts'
import type { Benchmark } from '#core/model/benchmark'
import { blankCase, CASE_SECTIONS } from '#core/model/case-file'
import { opaqueIdOf } from '#core/model/opaque-id'
import { familyOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'

/** One case a line, as chat messages. They hide the case's id, which spells out its family. */
export function casesJsonl({ basePack: pack, cases }: Benchmark, canary: string): string {
  const rows = cases.map(({ version, document: source }) => {
    const { system, user } = promptFor(pack, source, opaqueIdOf(source))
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
export function promptFiles(pack: RubricPack, version: string): [string, string][] {
  const blanks = blankCase()
  for (const section of CASE_SECTIONS) blanks[section] = `{${section}}`
  const prompts = {
    ...promptFor(pack, blanks),
    'judge-system': PROMPTS.judge.system.join('\n\n'),
    'judge-user': PROMPTS.judge.user.join('\n\n'),
  }
  return Object.entries(prompts).map(([name, text]) => [
    `system/prompts/${version}/${name}.txt`,
    `${text}\n`,
  ])
}
