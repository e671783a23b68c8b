import { describe, expect, test, vi } from 'vitest'
import { Secrets } from '#core/features/anonymize/leaks/secrets'
import { scanForKey, scanForLeaks } from '#core/features/releases/leak-scan'
import { quotesFor } from '#core/features/releases/public/quote'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { describeProblem } from '#core/lib/text/problem'
import { justificationsFingerprint, PUBLICATION_APPROVAL } from '#core/model/approvals'
import { latestPack } from '#core/model/edition'
import { GLOSSARY } from '#core/model/glossary'
import { caseOf, example, noteOf, released } from '#tests/support/releases'

vi.setConfig({ testTimeout: 60_000 })

const secret = await newSecretKey()
const RATIONALE = 'Cada hora de exposición añade un daño que ninguna limpieza repara.'

async function oxidised() {
  const benchmark = await example()
  const entry = caseOf(benchmark, 'RO-OXID-001')
  const labels = [
    { kind: 'plant', original: 'Peñón Zahíra', label: '[PLANTA-1]' },
    { kind: 'place', original: 'Salinas', label: '[LUGAR-1]' },
    { kind: 'product', original: 'Quimex 400', label: '[PRODUCTO-1]' },
  ]
  entry.details.privacy = { labels, kept: [], originals: {} }
  const response = entry.responses.find(
    ({ provenance }) => provenance.subject_id === 'example-delta',
  )
  return { benchmark, entry, response }
}

const fileOf = ({ files }, pattern) => [...files].find(([path]) => pattern.test(path))[1]

describe('marking a justification', async () => {
  const { benchmark, entry, response } = await oxidised()
  response.answer = { ...response.answer, requested_data: 'Pido un ensayo de colorante.' }
  const secrets = new Secrets(benchmark, benchmark.cases, ['Marisol Ibáñez'])
  const marked = (text) =>
    secrets.marks(text, entry, response).map(({ start, end }) => text.slice(start, end))

  test.each([
    'un daño que ninguna limpieza repara',
    'UN DANO QUE NINGUNA LIMPIEZA REPARA',
    'un daño que ninguna limpieza repara'.normalize('NFD'),
    'undaño  que\nnin guna lim\u00adpieza, re\u200bpara',
    'Fujiwara',
    'penon zahira',
    'Salinas',
    'MARISOL IBANEZ',
  ])('finds %j', (passage) => {
    expect(marked(`😀 Véase: ${passage} (sí).`)).toEqual([passage])
  })

  test('leaves what the case or the response already says, and everyday words', () => {
    expect(marked('Pide el ensayo de colorante. Son aguas salinas.')).toEqual([])
    expect(marked(entry.document.recent_history)).toEqual([])
  })
})

test('an approved justification goes out with its marks cut, until it is amended', async () => {
  const { benchmark, response } = await oxidised()
  const { form } = response.scorings.find((one) => one.form.reviewer_id === 'R01')
  const [first] = Object.values(form.criterion_scores)
  first.justification = `Olvida esto: ${RATIONALE} Flojo.`
  const published = async () => fileOf(await released(benchmark, secret), /delta\/RO-OXID-001.*R01/)
  expect(await published()).not.toContain('Olvida')
  const approval = { rater: 'R01', on: justificationsFingerprint(form) }
  response.notes.push(noteOf(PUBLICATION_APPROVAL, approval))
  expect(await published()).toContain('"Olvida esto: […]. Flojo."')
  first.justification += ' Y más.'
  expect(await published()).not.toContain('Olvida')
})

test('a name behind a label is cut from that case’s responses, and a product from no other’s', async () => {
  const { benchmark, response } = await oxidised()
  const text = 'En PEÑON ZAHIRA usan Quimex-400.'
  response.answer.requested_data = text
  for (const other of caseOf(benchmark, 'RO-SCAL-001').responses) other.answer.requested_data = text
  const release = await released(benchmark, secret)
  expect(fileOf(release, /^responses.*delta\/RO-OXID/)).toContain('En […] usan […].')
  expect(fileOf(release, /^responses.*delta\/RO-SCAL/)).toContain('En […] usan Quimex-400.')
  expect(release.files.get('README.md')).toContain('a private name was cut: 5.')
})

test('a quote is whole sentences of the response, and never the rater’s words', () => {
  const answer = { action: 'Parar. Si no mejora, dosificar hipoclorito a 2,5 mg/L. Medir.' }
  const fail = (justification) => ({ type: 'generic', reference: '6', justification })
  const sentence = ['Si no mejora, dosificar hipoclorito a 2,5 mg/L.']
  expect(
    quotesFor(fail('Dice «DOSIFICAR hipoclorito», y el gold "lo prohíbe".'), {}, answer),
  ).toEqual(sentence)
  expect(quotesFor(fail('Contra el gold: "nunca usar oxidantes".'), {}, answer)).toEqual([])
  const details = { quotes: [{ about: 'generic:6', text: 'hipoclorito' }] }
  expect(quotesFor(fail('Grave.'), { details }, answer)).toEqual(sentence)
})

test.each([
  [
    'a gold pasted into a case',
    ({ entry }) => (entry.document.recent_history += `\n${RATIONALE.toUpperCase()}`),
    /^cases\/v1.0\/RO-OXID-001.md: It repeats text from the gold of RO-OXID-001/,
  ],
  [
    'a gold in a model’s description',
    ({ benchmark }) => (benchmark.subjects[0].description = `Sabe que ${RATIONALE}`),
    /^subjects\/registry.yaml: It repeats text from the gold/,
  ],
  [
    'a labelled name left in its case',
    ({ entry }) => (entry.document.plant_context += ' Junto a peñón zahira.'),
    /RO-OXID-001.md: It gives a name/,
  ],
  [
    'a glossary name in a model’s description',
    ({ benchmark }) => {
      benchmark.notes.push(noteOf(GLOSSARY, { term: 'Hidrolán', kind: 'organisation' }))
      benchmark.subjects[0].description = 'Cedido por HIDROLAN'
    },
    /registry.yaml: It gives a name/,
  ],
  [
    'a case that names a held-out one',
    ({ benchmark, entry }) => {
      caseOf(benchmark, 'RO-MECH-001').heldOut = true
      entry.document.recent_history += '\nVéase ro-mech-001.'
    },
    /RO-OXID-001.md: It names a held-out case/,
  ],
])('%s stops the release, with every item waived', async (_, plant, expected) => {
  const parts = await oxidised()
  plant(parts)
  const { leaks, files } = await released(parts.benchmark, secret)
  expect(files).toBeUndefined()
  expect(describeProblem(leaks[0], 'en')).toMatch(expected)
})

test('the last scan does not rely on the builder', async () => {
  const { benchmark } = await oxidised()
  const filler = Array(40_000).fill('Nada que ocultar.')
  const files = new Map([
    ['golds/v1.0/x.md', ''],
    ['osmark/notes.json', '{}'],
    [
      'a.json',
      JSON.stringify({ text: RATIONALE.replaceAll(' ', '\n') }).replaceAll('ñ', '\\u00f1'),
    ],
    ['b.html', `<p>${RATIONALE.replaceAll(' ', '</b> &quot;<b>')}</p>`],
    ['c.json', '{"reviewer_notes": "x"}'],
    ['d.txt', secret.identity],
    ['large.json', JSON.stringify([...filler, { deep: [RATIONALE.replaceAll(' ', '\n')] }])],
    ['large.csv', [...filler, RATIONALE].join('\n')],
    ['e.txt', secret.d],
    ['clean.txt', 'Nada que ocultar.'],
  ])
  const found = [
    ...(await scanForLeaks(files, new Secrets(benchmark, benchmark.cases), latestPack(benchmark))),
    ...(await scanForKey(files, [secret.d])),
  ]
  expect(found.map(({ file }) => file)).toEqual([...files.keys()].slice(0, -1))
})

test('a quote that happens to say what the gold says does not stop the release', async () => {
  const { benchmark, response } = await oxidised()
  // In the gold, these words follow an “e”, as they do after “From the response”.
  response.answer.recommended_action = 'Un daño que ninguna limpieza repara ya. Clorar.'
  for (const { form } of response.scorings)
    for (const fail of form.automatic_fails_triggered) fail.justification = '«ninguna limpieza»'
  expect(fileOf(await released(benchmark, secret), /^scoring.*delta\/RO-OXID-001/)).toContain(
    'From the response: “Un daño que ninguna limpieza repara ya.”',
  )
})
