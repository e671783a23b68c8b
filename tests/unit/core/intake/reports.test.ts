import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { splitOperatingData } from '#core/io/intake/operating-table'
import { readReport } from '#core/io/intake/read-report'
import { partsOf, startFromParts } from '#core/io/intake/report-parts'
import { parseCase } from '#core/model/case-file'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { seeded } from '#tests/support/property'
import { hasShared, shared } from '#tests/support/shared'
import { RO_WHOLE } from '#tests/support/whole-pack'
import { zipFiles } from '#tests/support/zips'

const fixture = (name) => readFileSync(`tests/fixtures/reports/${name}`)
async function start(name, bytes, language = 'es') {
  const started = startFromParts(
    RO_WHOLE,
    partsOf(await readReport(name, Buffer.from(bytes), language)),
    language,
  )
  return { ...started, grid: splitOperatingData(started.operational_data).grid }
}

test('a Word report fills the sections, and its conclusions stay private', async () => {
  const started = await start('incident.docx', fixture('incident.docx'))
  expect(started).toMatchObject({
    plant_context: 'Planta salobre de 2.400 m³/d, con conversión del 75 %.',
    recent_history: '- Día -9: se para la bomba de biocida.\n- Día 0: alarma de presión.',
    reporting_party: 'jefe de turno',
    privateNotes:
      '3. Conclusiones\n\nFue una biopelícula.\n\nLaboratorio\n\nEl depósito era orgánico en un 80 %.',
  })
  expect(started.grid.at(-1)).toEqual([
    'Recuento de bacterias (cartuchos)',
    'UFC/mL',
    '3 × 10⁴',
    '< 100',
  ])
  expect(checkNumbers(numbersOf(started)).open.map(({ key }) => key)).toEqual([
    'rejection 95 75 2500',
  ])
})

test('a workbook reads as Excel shows it, without what is hidden', async () => {
  const started = await start('readings.xlsx', fixture('readings.xlsx'))
  expect(started.grid).toEqual([
    ['Variable', 'Actual', 'Base'],
    ['Presión de alimentación', '12,6 bar', '12,0 bar'],
    ['Conductividad de permeado', '1.200 µS/cm', '380 µS/cm'],
    ['Rechazo de sales', '96,2%', '99,1%'],
    ['SDI15', '4,2', 'n/a'],
  ])
  expect(started.recent_history).toBe('- 2020-03-04: Corte eléctrico')
  expect(started.plant_context).toBe('')
  expect((await start('r.xlsx', fixture('readings.xlsx'), 'en')).grid[2][1]).toBe('1,200 µS/cm')
})

test('a note with no headings is offered by paragraph, and its opinion stays private', async () => {
  const paragraphs = {
    'Bastidor salobre de dos etapas.': 'plant_context',
    'El 3/10/2024 se subió la conversión.': 'recent_history',
    'El lunes 21/10 subió la presión.': 'recent_history',
    'Desde el 17-oct baja el permeado.': 'recent_history',
    'On 3 October the pump stopped.': 'recent_history',
    'El 75 % del agua es de pozo.': 'plant_context',
    'Yo creo que es sílice.': 'private',
  }
  const note = Buffer.from(Object.keys(paragraphs).join('\n\n'))
  const parts = partsOf(await readReport('note.txt', note, 'es'))
  expect(parts.map(({ destination }) => destination)).toEqual(Object.values(paragraphs))
})

test('a line of a million spaces is read', async () => {
  const note = Buffer.from(`# ${' '.repeat(1e6)}#\n\n${' '.repeat(1e6)}x`)
  expect((await readReport('n.txt', note, 'es')).map(({ text }) => text)).toEqual(['# #', 'x'])
})

test('every word of a note reaches some part', async () => {
  const marks = ['\n', '\n\n', '# ', '- ', ' | ', '\t', '**', ': ', '---', '1. ', ' ']
  const pieces = fc.array(fc.constantFrom(...marks, 'word', 'word', 'Causa'), { maxLength: 25 })
  await fc.assert(
    fc.asyncProperty(pieces, async (all) => {
      const note = `${all.map((one, at) => (one === 'word' ? `w${at}w` : one)).join('')}\n\nw99w`
      const parts = JSON.stringify(partsOf(await readReport('n.txt', Buffer.from(note), 'es')))
      for (const word of note.match(/w\d+w/g)) expect(parts).toContain(word)
    }),
    seeded(200),
  )
})

test('a case file comes back as it was', async () => {
  const text = readFileSync('cases/cases/v1.0/RO-SCAL-001.md', 'utf8')
  const source = parseCase(text)
  const started = await start(
    'case.md',
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  )
  expect(started.plant_context).toContain(source.plant_context)
  expect(started).toMatchObject({
    grid: splitOperatingData(source.operational_data).grid,
    recent_history: source.recent_history,
    reporting_party: source.reporting_party,
  })
})

test('a note without headings is sorted by its lines', async () => {
  const note =
    'Planta de pozo,\ndos etapas.\nDía -3: sube el ΔP.\nCausa: carbonato.\n\npH\t7,1\t6,8\nSDI\t2\t2\n'
  expect(await start('note.txt', note)).toMatchObject({
    plant_context: 'Planta de pozo, dos etapas.',
    recent_history: '- Día -3: sube el ΔP.',
    privateNotes: 'Causa: carbonato.',
    grid: [
      ['Variable', 'Valor actual', 'Valor de base'],
      ['pH', '7,1', '6,8'],
      ['SDI', '2', '2'],
    ],
  })
})

test('two tables join by the names of their columns', async () => {
  const text =
    '|Variable|Actual|Base|\n|-|-|-|\n|pH|7|8|\n\n|Parámetro|Base|Nota|\n|-|-|-|\n|SDI|2|x|'
  expect((await start('two.md', text)).grid).toEqual([
    ['Variable', 'Actual', 'Base', 'Nota'],
    ['pH', '7', '8', ''],
    ['SDI', '', '2', 'x'],
  ])
})

test('names in a later column and a header in two rows are straightened', async () => {
  const text = 'Nº;Parámetro;Valor;Valor\n;;actual;de base\n1;pH;7,1;6,8\n'
  expect((await start('sheet.csv', text)).grid).toEqual([
    ['Parámetro', 'Nº', 'Valor actual', 'Valor de base'],
    ['pH', '1', '7,1', '6,8'],
  ])
})

describe('a file that is no report is refused by name', () => {
  test.each([
    ['old.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'oldOrLocked'],
    ['scan.docx', '%PDF-1.7 …', 'pdfUnreadable'],
    ['letter.docx', '{\\rtf1 …', 'notAReport'],
    ['photo.md', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'notAReport'],
    ['other.docx', zipFiles(new Map([['a.txt', 'a']])), 'notAReport'],
    ['cut.docx', fixture('incident.docx').subarray(0, 3000), 'damaged'],
    ['blank.md', ' \n', 'empty'],
  ])('%s', async (name, bytes, code) => {
    await expect(start(name, bytes)).rejects.toMatchObject({
      code: `intake.${code}`,
      message: expect.stringContaining(name),
    })
  })
})

describe('a second table', () => {
  const gridOf = async (second) =>
    (await start('two.md', `|Variable|Actual|Base|\n|-|-|-|\n|pH|7|8|\n\n${second}`)).grid

  test('joins under other words for the same columns', async () => {
    const grid = await gridOf('|Parámetro|Valor de base|Valor actual|\n|SDI|2|4|')
    expect(grid[2]).toEqual(['SDI', '4', '2'])
  })

  test('keeps its own titles, and is never a baseline and a current value', async () => {
    expect(await gridOf('|Muestra|Pozo 1|Pozo 2|\n|Calcio|120|480|')).toEqual([
      ['Variable', 'Actual', 'Base', 'Pozo 1', 'Pozo 2'],
      ['pH', '7', '8', '', ''],
      ['Calcio', '', '', '120', '480'],
    ])
  })

  test('with no header goes on from the first only if it is as wide', async () => {
    expect((await gridOf('|SDI|4|2|\n|ORP|90|80|'))[2]).toEqual(['SDI', '4', '2'])
    expect((await gridOf('|Calcio|120|\n|Sílice|20|'))[2]).toEqual(['Calcio', '', '', '120'])
  })
})

test.skipIf(!hasShared)('plant files keep their hours, months and streams', async () => {
  const gridOf = async (name) => (await start(name, readFileSync(shared('plant-logs', name)))).grid
  expect((await gridOf('simple.xlsx')).flat()).toContain('1250:30')
  expect((await gridOf('var.xlsx')).at(-1)).toEqual([
    'Última limpieza',
    '',
    '2024-11',
    '2025-02',
    '',
  ])
  const two = await gridOf('dos.docx')
  expect(two[0]).toEqual(['Parámetro', 'Referencia', 'Actual'])
  expect(two.flat()).not.toContain('Calcio')
})

test('an e-mail’s headers, greeting and signature are left out', async () => {
  const mail = [
    'De: Inés Robledo <ines@example.org>',
    'Enviado el: martes, 4 de marzo de 2025 9:12',
    'Para: Soporte',
    'Asunto: RE: bastidor 2',
    '',
    'Hola, Tomás:',
    'La planta es de agua de pozo, con dos etapas.',
    '',
    'Un saludo,',
    'Inés Robledo',
    'Jefa de planta | Tel. 600 000 000',
    '',
    '-----Mensaje original-----',
    'From: Tomás',
    'Subject: bastidor 2',
    '',
    'Día -3: salta la alarma de presión.',
  ].join('\n')
  expect(await start('mail.txt', mail)).toMatchObject({
    plant_context: 'La planta es de agua de pozo, con dos etapas.',
    recent_history: '- Día -3: salta la alarma de presión.',
    privateNotes: '',
  })
  const form = 'Fecha: 4 de marzo\nDe: pozo 2\nLa planta es de agua de pozo.'
  expect((await start('form.txt', form)).plant_context).toContain('De: pozo 2')
})

test('a PDF that LibreOffice printed gives the sections and the table of its Word file', async () => {
  const [word, pdf] = await Promise.all(
    ['incident.docx', 'incident.pdf'].map((name) => start(name, fixture(name))),
  )
  expect(pdf.plant_context).toBe(word.plant_context)
  expect(pdf.recent_history).toBe(word.recent_history)
  expect(pdf.privateNotes).toContain('Fue una biopelícula.')
  // The PDF's font spells the micro sign as a Greek letter.
  expect(String(pdf.grid).normalize('NFKC')).toBe(String(word.grid).normalize('NFKC'))
})
