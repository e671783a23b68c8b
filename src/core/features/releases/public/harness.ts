import type { Benchmark } from '#core/model/benchmark'
import { caseOf, sectionsOf } from '#core/model/case-sections'
import { promptPath, type EditionPrompt } from '#core/model/edition-prompt'
import { opaqueIdOf } from '#core/model/opaque-id'
import { familyOf } from '#core/model/pack'
import { promptFor, tellsCaseId } from '#core/model/prompt'
import type { WholePack } from '#core/model/whole-pack'

/** One case a line, as chat messages. Unless the prompt asks for the case's id, they hide it: it spells out the family. */
export function casesJsonl(
  { basePack: pack, cases }: Benchmark,
  { template }: EditionPrompt,
  canary: string,
): string {
  const rows = cases.map(({ version, document: source }) => {
    const { system, user } = promptFor(
      template,
      source,
      tellsCaseId(template) ? undefined : opaqueIdOf(source),
    )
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
export function promptFiles(
  pack: WholePack,
  { source, template, text }: EditionPrompt,
  version: string,
): [string, string][] {
  const texts = sectionsOf(pack).map(({ key }) => [key, `{${key}}`] as const)
  const prompts = {
    ...promptFor(template, caseOf(pack, '{case_id}', Object.fromEntries(texts))),
    'judge-system': pack.prompts.judge.system.join('\n\n'),
    'judge-user': pack.prompts.judge.user.join('\n\n'),
  }
  const files = Object.entries(prompts).map(([name, text]): [string, string] => [
    `system/prompts/${version}/${name}.txt`,
    `${text}\n`,
  ])
  return source === 'unknown' ? files : [...files, [promptPath(version), text]]
}
