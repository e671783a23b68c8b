import { planHash } from '#core/features/agreement/plan'
import { isExploratory } from '#core/features/agreement/study/study'
import { countWhere } from '#core/lib/collections'
import { say, type Language, type Message, type Params } from '#core/lib/text/message'
import { promptPath } from '#core/model/edition-prompt'
import { maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import type { Statement } from '#core/model/release.schema'
import { caveatsOf, scorerOf } from '../caveats'
import type { ReleaseContent } from '../edition'
import { cardPhrases as phrases } from '../files.phrases'
import { judgeStudyOf } from '../study'
import type { PublicBenchmark } from './benchmark'

export function titleOf(
  pack: Pick<RubricPack, 'name'>,
  { release, snapshot }: Statement,
  language: Language,
) {
  const name = `${pack.name[language]} ${snapshot?.edition.release ?? release}`
  return snapshot ? say(phrases.snapshotTitle, language, { name, date: snapshot.date }) : name
}

/** A reason or a licence stays on its line and cannot become a link, an image or a tag. */
export const asText = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*<>[\]]/g, '\\$&')

export function dataCard(
  { benchmark: { basePack: pack, cases }, approved, redacted }: PublicBenchmark,
  statement: Statement,
  edition: ReleaseContent,
  language: Language,
): string {
  const t = (text: Message, params?: Params) => say(text, language, params)
  const study = judgeStudyOf(edition)
  const responses = cases.flatMap((entry) => entry.responses)
  const scorings = responses.flatMap((response) => response.scorings)
  const judgings = countWhere(scorings, ({ byJudge }) => byJudge)
  const counts = {
    cases: cases.length,
    responses: responses.length,
    subjects: new Set(responses.map(({ provenance }) => provenance?.subject_id)).size,
    scorings: scorings.length - judgings,
    judgings,
  }
  const list = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n')
  const criteria = pack.criteria.map(({ key, name }) => `${asText(name[language])} (\`${key}\`)`)
  const cited = statement.snapshot?.edition ?? statement.previous
  const blocks = [
    `# ${asText(titleOf(pack, statement, language))}`,
    ...caveatsOf(statement, edition).map((caveat) => `> ${asText(t(caveat))}`),
    `${t(phrases.contents, counts)} ${asText(t(scorerOf(statement)))}`,
    cited && t(statement.snapshot ? phrases.citesEdition : phrases.follows, cited),
    `## ${t(phrases.filesTitle)}`,
    t(phrases.files, { version: statement.benchmark_version }),
    t(statement.prompt ? phrases.prompt : phrases.noPrompt, {
      path: promptPath(statement.benchmark_version),
    }),
    `## ${t(phrases.rubricTitle)}`,
    t(phrases.rubric, { max: maxTotal(pack), ...pack.thresholds, alpha: pack.alpha }),
    list(criteria),
    `## ${t(phrases.judgesTitle)}`,
    study?.plan && !isExploratory(study)
      ? t(phrases.planned, { hash: planHash(study.plan) })
      : t(study ? phrases.exploratory : phrases.noReport),
    `## ${t(phrases.withheldTitle)}`,
    t(phrases.withheld, { approved, redacted }),
    edition.trimmed.length > 0 && t(phrases.trimmed, { ids: edition.trimmed.join(', ') }),
    `## ${t(phrases.verifyTitle)}`,
    t(phrases.verify),
    `## ${t(phrases.licenceTitle)}`,
    asText(statement.licence),
    `## ${t(phrases.canaryTitle)}`,
    t(phrases.canary),
    statement.canary,
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
