import { IntlMessageFormat } from 'intl-messageformat'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const LITERAL = 0
const PLAIN = 1
const POUND = 7

function textsIn(value) {
  if (!value || typeof value !== 'object') return []
  return 'es' in value || 'en' in value ? [value] : Object.values(value).flatMap(textsIn)
}

const modules = import.meta.glob('../../{src,main}/**/*.phrases.ts', { eager: true })

/** Every phrase and term of every `.phrases.ts` file. */
export const PHRASES = [...new Set(textsIn(modules))].filter(({ code }) => code)

/** The labels of the shipped rubric, which are plain text. */
export const PACK_TEXTS = textsIn(DEFAULT_PACK).map((text) => ({ code: 'pack.json', ...text }))

function nodesOf(template) {
  const walk = (nodes) =>
    nodes.flatMap((node) => [
      node,
      ...Object.values(node.options ?? {}).flatMap((option) => walk(option.value)),
    ])
  return walk(new IntlMessageFormat(template, 'en', undefined, { ignoreTag: true }).getAst())
}

/** A template's blanks. One that is formatted as a number or a plural is marked with `#`. */
export function blanksOf(template) {
  const blanks = nodesOf(template).filter(({ type }) => type !== LITERAL && type !== POUND)
  const isFormatted = (name) =>
    blanks.some(
      ({ value, type, options, pluralType }) =>
        value === name && type !== PLAIN && (pluralType || !options),
    )
  return [...new Set(blanks.map(({ value }) => value + (isFormatted(value) ? '#' : '')))].sort()
}

/** A template's own prose: without its blanks, and without the file, field and flag names it cites. */
export function proseOf(template) {
  return nodesOf(template)
    .flatMap(({ type, value }) => (type === LITERAL ? value : []))
    .join(' ')
    .replace(/`[^`]*`|«[a-z?]+»|osmark [a-z]+|\S*\w[_/.]\w\S*|\w+\/|--\S+/g, ' ')
}
