import { possibleNamesIn } from '#core/features/anonymize/leaks/guesses'
import { knownNamesIn } from '#core/features/anonymize/leaks/known'
import { tightJoin, type Secrets } from '#core/features/anonymize/leaks/secrets'
import { textsIn, TightText } from '#core/features/anonymize/leaks/tight'
import { maskOf } from '#core/features/grading/mask'
import { wholeWords } from '#core/features/grading/patterns'
import { message, type Message } from '#core/lib/text/message'
import type { CaseDocument } from '#core/model/case.schema'
import { leakPhrases as phrases } from './releases.phrases'

/** Names that identify no plant and no person, and that a reason or a licence may well need. */
const HARMLESS = wholeWords([
  'Osmark|GitHub|GitLab|Zenodo|Hugging ?Face|Excel|Apache|Mozilla|ODbL|ODC-By|PDDL|CDLA|EUPL',
  '(?:Creative|Open Data) Commons|Interna[ct]ional|Universal|Attribution|Atribución|Reconocimiento',
  'No[n-]*Comm?ercial|Share-?Alike|Compartir-?Igual|No-?Derivatives|SinObraDerivada|SinDerivadas',
])
const WEB_ADDRESS = /https?:\/\/\S+/g

/**
 * The one gate for what a person types into a bundle or a release. It takes no waiver, since they
 * can always put it another way. What the `published` cases say anyway gives nothing away.
 */
export function leaksInTyped(
  text: string,
  as: 'reason' | 'licence',
  secrets: Secrets,
  published: CaseDocument[],
): Message[] {
  const { benchmark } = secrets
  const tight = new TightText(text)
  const known = knownNamesIn(text, tight, secrets)
  // A licence links to its terms, and names who holds the rights.
  const rest = maskOf(benchmark)
    .text(as === 'licence' ? text.replace(WEB_ADDRESS, '…') : text)
    .replace(HARMLESS, '…')
  const guessed = possibleNamesIn({ rest })
    .filter(({ kind }) => as !== 'licence' || kind !== 'organisation')
    .map((found) => found.text)
    .filter((name) => !published.some((source) => says(source, name)))
  const names = [...new Set([...known, ...guessed])]
  let said: string | undefined
  const isPublic = (key: string) =>
    (said ??= tightJoin([benchmark.editions.map(({ pack }) => pack), published])).includes(key)
  const repeated = new Set(secrets.texts.find(tight, isPublic).map(({ owner }) => owner))
  return [
    ...(names.length ? [message(phrases.typedNames, { names: names.join(', ') })] : []),
    ...[...repeated].map(({ kind, of }) => message(phrases[kind], { of })),
  ].map((why) => message(phrases.typed, { as, why }))
}

const says = (source: CaseDocument, name: string) =>
  new TightText(textsIn(source).join('\n')).has(name)
