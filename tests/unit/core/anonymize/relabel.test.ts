import { describe, expect, test } from 'vitest'
import { anonymizeCase, fieldsOf, privacyOf, scanCase } from '#core/features/anonymize/case'
import { byWord, clearingOf, contextOf, glossaryEntryOf } from '#core/features/anonymize/doubts'
import { leftoversIn } from '#core/features/anonymize/leftovers'
import { loadScanner } from '#core/features/anonymize/load'
import { mentionsOfText, replaceAs, thingsIn } from '#core/features/anonymize/relabel'
import { caseOf as documentOf } from '#core/model/case-sections'

const scanner = await loadScanner()
const caseOf = (plant_context, privacy?) => ({
  document: { ...documentOf({}, 'RO-SCAL-001'), plant_context },
  details: { privacy },
})
const scan = (content, cleared = []) => scanCase(scanner, content, [], cleared)
const textOf = (content) => content.document.plant_context
const anonymized = (content) => anonymizeCase(scanner, content, []).content

test.each([
  ['Se dosifica Vitec 3000 de Avista.', 'Se dosifica antiincrustante A de [ENTIDAD-1].'],
  [
    'Con Vitec 3000 (Avista) a 3 ppm; el Vitec se acaba.',
    'Con antiincrustante A ([ENTIDAD-1]) a 3 ppm; el antiincrustante A se acaba.',
  ],
  [
    'Las bombas KSB vibran, según el técnico de KSB.',
    'Las bombas A vibran, según el técnico de [ENTIDAD-1].',
  ],
  [
    'Se revisa la bomba de KSB y la bomba de Flocon.',
    'Se revisa la bomba de [ENTIDAD-1] y la bomba de antiincrustante A.',
  ],
  ['viene txomin el de veolia', 'viene [PERSONA-1] el de [ENTIDAD-1]'],
  ['Son membranas de Toray.', 'Son membranas de [ENTIDAD-1].'],
  ['Planta en la costa mediterránea española.', 'Planta en la costa de [LUGAR-1].'],
  ['En la costa atlántica de Marruecos.', 'En la costa de [LUGAR-1].'],
  [
    'Lo vio Lorca. Luego Ana Lorca y A. Lorca lo anotan.',
    'Lo vio [PERSONA-1]. Luego [PERSONA-1] y [PERSONA-1] lo anotan.',
  ],
  ['Ana Lorca vive en Lorca.', '[PERSONA-1] vive en [LUGAR-1].'],
  [
    'Vino Ana Ruiz, vino Eva Ruiz y llamó Ruiz.',
    'Vino [PERSONA-1], vino [PERSONA-2] y llamó [PERSONA-3].',
  ],
  ['SE AVISA A MOLINA Y LLEGA CON HERRERA.', 'SE AVISA A [PERSONA-1] Y LLEGA CON [PERSONA-2].'],
  ['SE AVISA A NAVARRO DEL AGUA MURCIANA.', 'SE AVISA A [PERSONA-1] DEL AGUA de [LUGAR-1].'],
  ['Paró los días 3, 7 y 21 de mayo.', 'Paró los días -18, -14 y 0.'],
  ['Paró el 3, 7 y 21 de mayo.', 'Paró el día -18, el día -14 y el día 0.'],
])('%s', (text, expected) => expect(textOf(anonymized(caseOf(text)))).toBe(expected))

test('each part of a joined place stays private', () => {
  const privacy = privacyOf(anonymized(caseOf('En la costa atlántica de Marruecos.')))
  expect(leftoversIn('Como es usual en Marruecos.', privacy, [])).toMatchObject([
    { text: 'Marruecos', label: '[LUGAR-1]' },
  ])
})

test('what was kept stays kept, though a finding now takes in more words', () => {
  const kept = ['mediterránea', 'española', 'Hospitalet'].map((text) => ({ text, reason: 'Sí' }))
  const content = caseOf("En la costa mediterránea española, junto a l'Hospitalet.", {
    labels: [],
    originals: {},
    kept,
  })
  expect(scan(content).open).toEqual([])
  expect(scan(content).kept).toHaveLength(3)
})

describe('the author', () => {
  test('changes a kind, which holds for what is typed later', () => {
    const content = caseOf('La desaladora de Cabo Yerbal, en Murcia, está junto a Lorca.')
    const first = scan(content)
    let changed = replaceAs(content, first, [first.open[0]], { kind: 'place' })
    expect(textOf(changed)).toBe('La desaladora de [LUGAR-3], en Murcia, está junto a Lorca.')
    changed = replaceAs(changed, scan(changed), [scan(changed).open[1]], { kind: 'person' })
    expect(textOf(anonymized(caseOf('Lo sabe Lorca.', privacyOf(changed))))).toBe(
      'Lo sabe [PERSONA-1].',
    )
  })

  test('joins two findings, or one to a label that the case has', () => {
    const content = caseOf('Vino Francisco Ruiz. Paco subió la dosis y Curro la bajó.')
    const first = scan(content)
    const joined = replaceAs(content, first, [first.open[1]], thingsIn(content, first)[0])
    expect(textOf(joined)).toBe('Vino [PERSONA-1]. [PERSONA-1] subió la dosis y Curro la bajó.')
    const next = scan(joined)
    expect(textOf(replaceAs(joined, next, next.open, thingsIn(joined, next)[0]))).toBe(
      'Vino [PERSONA-1]. [PERSONA-1] subió la dosis y [PERSONA-1] la bajó.',
    )
  })

  test('hides any text, and nothing that only holds it', () => {
    const content = caseOf(
      'El tren 5 (a.k.a. "el abuelo") da 5,5 bar y 15 m³/h. [LUGAR-5] tiene abuelos.',
    )
    const hide = (text, naming) =>
      textOf(replaceAs(content, scan(content), mentionsOfText(content, text), naming))
    expect(hide('5', { kind: 'asset' })).toBe(textOf(content).replace('tren 5', 'tren [CÓDIGO-1]'))
    expect(hide(' (a.k.a. "el abuelo") ', { kind: 'product', category: 'pump' })).toContain(
      '5 bomba A da',
    )
    expect(mentionsOfText(content, 'abuel')).toHaveLength(2)
    for (const text of ['LUGAR', '[LUGAR-5]', ' . ', 'otro'])
      expect(mentionsOfText(content, text)).toEqual([])
  })
})

describe('doubtful words', () => {
  const content = caseOf(
    'Revisar el quirolte y el zorvático; el quirolte gotea.\nSe habló con cuesta. El lodo es blanco, y el SDI sube con los ºC.',
  )
  const listed = (cleared?) => byWord(scan(content, cleared).doubtful)

  test('are those in no dictionary, and names that are words where a name could stand', () => {
    expect(listed().map((mentions) => [mentions[0].text, mentions.length])).toEqual([
      ['quirolte', 2],
      ['zorvático', 1],
      ['cuesta', 1],
    ])
    expect(contextOf(fieldsOf(content.document), listed()[2][0])).toEqual({
      before: 'Se habló con ',
      after: '. El lodo es blanco, …',
    })
  })

  test('leave the list once cleared, which hides no finding and no capital', () => {
    const cleared = listed().map(([first]) => clearingOf(first))
    expect(listed(cleared)).toEqual([])
    const later = scan(caseOf('Lo firmó Ana Quirolte. Cuesta no vino.'), cleared)
    expect(later.open).toMatchObject([{ text: 'Ana Quirolte' }])
    expect(later.doubtful).toMatchObject([{ text: 'Cuesta' }])
  })

  test('go to the glossary when hidden, unless they are ordinary words too', () => {
    expect(listed().map(([first]) => glossaryEntryOf(first, { kind: 'plant' })?.term)).toEqual([
      'quirolte',
      'zorvático',
      undefined,
    ])
  })
})
