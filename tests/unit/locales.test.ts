import { parse } from 'vue/compiler-sfc'
import { describe, expect, test } from 'vitest'
import { blanksOf, PACK_TEXTS, PHRASES, proseOf } from '#tests/support/catalogue'

const TEXTS = [...PHRASES, ...PACK_TEXTS]
const SOURCES = Object.entries(
  import.meta.glob('../../src/**/*.{ts,vue}', { eager: true, query: '?raw', import: 'default' }),
).map(([path, text]) => ({ path: path.replace('../../src/', ''), text }))

const anyOf = (words) => new RegExp(`(?<![\\p{L}-])(${words})(?![\\p{L}-])`, 'iu')

/** Names, units, symbols, and the words that both languages spell alike. */
const SHARED_WORDS = new Set(
  `osmark benchmark error total no zip json jsonl csv yaml markdown excel word pdf ctrl alt esc tab
  kappa alpha brier ece lsi sdi ph orp cip tds bar ppm mg id ids variable original final manual local
  decimal panel provisional natural normal general material personal simple anthropic openai gemini google cohen fleiss gwet
  krippendorff kendall spearman tau langelier token tokens usd`.split(/\s+/),
)
const hasOwnWords = (text) =>
  (text.match(/\p{L}{3,}/gu) ?? []).some(
    (word) => word !== word.toUpperCase() && !SHARED_WORDS.has(word.toLowerCase()),
  )

const found = (pattern, language) =>
  TEXTS.flatMap((text) => {
    const word = pattern.exec(proseOf(text[language]))?.[0]
    return word ? `${text.code}: ${word}` : []
  })

describe('phrases', () => {
  test('each has Spanish and English, with the same blanks', () => {
    expect(PHRASES.length).toBeGreaterThan(1000)
    const isWhole = ({ es, en }) =>
      es?.trim() && en?.trim() && String(blanksOf(es)) === String(blanksOf(en))
    expect(PHRASES.filter((phrase) => !isWhole(phrase)).map(({ code }) => code)).toEqual([])
  })

  test('no two share a code', () => {
    const codes = PHRASES.map(({ code }) => code)
    expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([])
  })

  test('none is the same in both languages', () => {
    const copied = TEXTS.filter(({ es, en }) => es === en && hasOwnWords(proseOf(en)))
    expect(copied.map(({ code, en }) => `${code}: ${en}`)).toEqual([])
  })

  test('none is partly in the other language', () => {
    expect(found(anyOf('the|and|with|this|that|from|your|is|are|not|of'), 'es')).toEqual([])
    expect(found(anyOf('el|los|las|una|que|para|del|por|está'), 'en')).toEqual([])
  })

  test('Spanish has its own punctuation and decimal sign, and says usted', () => {
    expect(found(/[“”]|^[^¿]*\p{L}\?|\d%/u, 'es')).toEqual([])
    expect(found(anyOf('tú|tus?|puedes|tienes|debes|quieres|haz'), 'es')).toEqual([])
    const withPoint = TEXTS.filter(({ es }) => /(?<![\w.])0\.\d/.test(es) && !/\d,\d/.test(es))
    expect(withPoint.map(({ code }) => code)).toEqual([])
  })
})

describe('the trade’s vocabulary', () => {
  test.each([
    ['referencia', 'golds?|patrón oro'],
    ['Suspenso', 'reprobad[oa]s?|no apt[oa]s?'],
    ['Descalificado', 'inhabilitad[oa]s?'],
    ['bastidor', 'racks?|tren(es)?|skids?'],
    ['permeado', 'agua producto'],
    ['rechazo', 'concentrado'],
    ['modelo', 'sujetos?'],
    ['desacuerdo', 'disputas?'],
    ['función', 'rol(es)?'],
    ['frase de paso', 'frases? (clave|secretas?)|su contraseña'],
    ['benchmark', 'bancos? de pruebas'],
    ['copia de seguridad', 'respaldos?|backups?'],
    ['archivo', 'ficheros?'],
    ['portátil', 'ordenador(es)?|computador(a|as|es)?'],
    ['publicación', 'releases?'],
  ])('Spanish says «%s»', (_, others) => {
    expect(found(anyOf(others), 'es')).toEqual([])
  })

  test('the verdicts have the committee’s names', () => {
    const spanishOf = (word) => [
      ...new Set(PHRASES.filter(({ en }) => en === word).map(({ es }) => es)),
    ]
    expect(['Pass', 'Conditional', 'Fail', 'Disqualified'].map(spanishOf)).toEqual([
      ['Aprobado'],
      ['Condicional'],
      ['Suspenso'],
      ['Descalificado'],
    ])
  })
})

describe('the code', () => {
  const [ELEMENT, TEXT, INTERPOLATION, ATTRIBUTE] = [1, 2, 5, 6]
  const SAID = /^(aria-label|label|title|placeholder|alt|hint|text)$/
  /** A quoted sentence or capitalised word inside an expression, unless it is being compared. */
  const LITERAL = /(?<![=[] ?)'(\p{Lu}\p{Ll}+|\p{L}+( \p{L}+)+)\.?'/gu

  function bareTexts(node) {
    const literals = (code = '') =>
      code.startsWith('keyLabel(') ? [] : (code.match(LITERAL) ?? [])
    if (node.type === TEXT) return [node.content]
    if (node.type === INTERPOLATION) return literals(node.content.content)
    const attributes = (node.type === ELEMENT ? node.props : []).flatMap((prop) => {
      if (prop.type === ATTRIBUTE) return SAID.test(prop.name) ? (prop.value?.content ?? []) : []
      return SAID.test(prop.arg?.content) ? literals(prop.exp?.content) : []
    })
    return [...attributes, ...(node.children ?? []).flatMap(bareTexts)]
  }
  const bareIn = (source) =>
    bareTexts(parse(source).descriptor.template.ast)
      .map((text) => text.trim())
      .filter(hasOwnWords)

  const linesWith = (pattern, isExempt) =>
    SOURCES.filter(({ path }) => !isExempt(path)).flatMap(({ path, text }) =>
      text.split('\n').flatMap((line) => (pattern.test(line) ? `${path}: ${line.trim()}` : [])),
    )

  test('no template holds text of its own', () => {
    expect(
      bareIn(`<template><a title="Open">Save {{ ok ? 'Not yet' : t(x) }} pH</a></template>`),
    ).toEqual(['Open', 'Save', "'Not yet'"])
    const templates = SOURCES.filter(({ path }) => path.endsWith('.vue'))
    expect(
      templates.flatMap(({ path, text }) => bareIn(text).map((bare) => `${path}: ${bare}`)),
    ).toEqual([])
  })

  test('no sentence is written outside a phrases file, where these checks would miss it', () => {
    const sentence = /\b(es|en): ['"`]\p{L}+ |definePhrases[<(]|defineTerms[<(]/u
    // The anonymizer's categories are stand-ins that it writes into a case, in the case's language.
    const isExempt = (path) =>
      /\.phrases\.ts|(text\/message|ui\/term|anonymize\/categories)\.ts/.test(path)
    expect(linesWith(sentence, isExempt)).toEqual([])
  })

  test('the English of a library’s error is read only where it is kept from the user', () => {
    // Matching against its words shows them to nobody.
    const rawError =
      /(?<!\.(test|exec)\()\b(error|cause|failure)\??\.message\b(?!\.(includes|startsWith))|as Error\)\.message|(String\(|\$\{)(error|cause)[)}]/
    // The last two keep a model server's own reply, which the user asks to see.
    const keepers = [
      'host/storage/reason.ts',
      'app/ui/toasts.ts',
      'host/features/judges/wire.ts',
      'core/io/responses/logged.ts',
    ]
    expect(linesWith(rawError, (path) => keepers.includes(path))).toEqual([])
    expect(blanksOf(PHRASES.find(({ code }) => code === 'host.unexpected').es)).toEqual([])
  })

  test('screens format numbers and dates only through the language', () => {
    const isExempt = (path) => !path.startsWith('app/') || path === 'app/ui/language.ts'
    expect(
      linesWith(/\.toLocale(Date|Time)?String\(|new Intl\.|\{\{.*\.toFixed\(/, isExempt),
    ).toEqual([])
  })
})
