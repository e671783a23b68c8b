import { box, openCase, saved, showView, startCase } from './support/cases'
import { expect, expectAccessible, expectFinished, test } from './support/fixtures'

/** Through the browser's own clipboard, with the flavours that Excel or Word would put on it. */
async function paste({ page }, cell, flavours) {
  await cell.click()
  await page.evaluate((given) => {
    const fill = (event) => {
      for (const [type, data] of Object.entries(given)) event.clipboardData.setData(type, data)
      event.preventDefault()
    }
    document.addEventListener('copy', fill, { once: true })
  }, flavours)
  await page.keyboard.press('ControlOrMeta+C')
  await page.keyboard.press('ControlOrMeta+V')
}

async function openReport(app, file) {
  const chooser = app.page.waitForEvent('filechooser')
  await app.button(/Open a report|Abrir un informe/).click()
  await (await chooser).setFiles(file)
}

async function author(launch, locale) {
  const app = await launch({ locale })
  await app.openExample()
  return app
}

test('a Word report becomes a case, and its wrong rejection is caught', async ({ launch }) => {
  const app = await author(launch, 'es-ES')
  const { page } = app
  const numbers = page.getByRole('region', { name: 'Cifras' })
  const id = await startCase(app)

  await openReport(app, {
    name: 'escaneo.docx',
    mimeType: 'text/plain',
    buffer: Buffer.from('%PDF-1.7'),
  })
  await expect(page.getByRole('alert')).toContainText('escaneo.docx es un PDF dañado')
  await openReport(app, 'tests/fixtures/reports/incident.docx')
  await expect(page.getByLabel('Destino de la parte 5')).toHaveValue('private')
  await expectAccessible(page)
  await page.getByLabel('Destino de la parte 6').selectOption('recent_history')
  await app.button('Rellenar el caso').click()

  await expect(numbers).toContainText('1 − 75 / 2500 = 97,0 %')
  await numbers.getByRole('button', { name: 'Rechazo de sales · Valor actual' }).click()
  const rejection = box(app, 'Rechazo de sales: Valor actual')
  await expect(rejection).toBeFocused()
  await expectAccessible(page)

  await app.button('Es intencionado…').click()
  await page.keyboard.type('La sonda miente')
  await page.keyboard.press('Enter')
  await expect(numbers).toContainText('Nada que corregir')
  await saved(app)
  await openCase(app, id)
  await expect(numbers).toContainText('La sonda miente')

  await showView(app, /Lo que ve el modelo/)
  await expect(page.getByText(/El depósito era orgánico/)).toBeVisible()
  await expect(page.getByText(/Fue una biopelícula/)).toBeHidden()
  await showView(app, /Formulario/)

  await rejection.fill('94,0')
  await expect(numbers).toContainText('1 cifra por corregir')
  await rejection.fill('97,0')
  await expect(numbers).toContainText('Nada que corregir')
})

test('a template is filled by keyboard and by pasting, and then calculated on', async ({
  launch,
}) => {
  const app = await author(launch, 'en-GB')
  const { page } = app
  const numbers = page.getByRole('region', { name: 'Numbers' })
  const cell = (name, column = 'Current value') => box(app, new RegExp(`^${name}: ${column}$`))
  await startCase(app, 'SCAL')
  await app.button('Use the template').click()

  await cell('Feed flow').click()
  await page.keyboard.type('100')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(cell('Feed flow')).toHaveValue('100 m³/h')
  await page.keyboard.press('Enter')
  await page.keyboard.type('1.800 m3/d')
  await expect(numbers).toContainText('Which number is 1.800?')
  await app.button(/^1.800 \(thousands\)$/).click()
  await cell('Permeate flow').click()
  await expect(page.getByText('Read as 75 m³/h')).toBeVisible()
  await expect(cell('Permeate flow')).toHaveValue('1.800 m3/d')

  await paste(app, cell('Recovery'), { 'text/plain': '70 %\t75 %\r\n14 bar\t12 bar\r\n' })
  await expect(cell('Feed pressure', 'Baseline')).toHaveValue('12 bar')
  await expect(numbers).toContainText('Recovery is given as 70%; the flows give 75.0%.')

  const rows = [
    ['Parameter', 'Now'],
    ['<p>Recovery</p>', '75 %'],
    ['<p>Feed</p><p>calcium</p>', '37,5 mg/L as CaCO<sub>3</sub>'],
    ['Feed alkalinity', '8,5 mg/L'],
    ['Feed TDS', '80 mg/L'],
    ['Temperature', '77 °F'],
  ]
  const html = `<table>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('')}</table>`
  await paste(app, box(app, 'Heading of column 1'), {
    'text/html': html,
    'text/plain': 'Parameter\tNow',
  })
  await expect(cell('Feed calcium', 'Now')).toHaveValue('37,5 mg/L as CaCO₃')
  await expect(cell('Feed flow')).toBeHidden()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(cell('Feed flow')).toHaveValue('100 m³/h')
  await page.keyboard.press('ControlOrMeta+Shift+Z')

  // Concentrated four times, this is the water of the published example whose LSI is −0.7.
  await app.button('Calculators').click()
  await showView(app, 'Scaling in the concentrate')
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Still needed: Feed pH.')
  await dialog.getByRole('textbox', { name: 'Feed pH' }).fill('6.9')
  await expect(dialog.getByRole('status')).toContainText(/Concentrate LSI\s*-0\.7/)
  await expectAccessible(page)
})

test('a workbook comes in as Excel shows it', async ({ launch }) => {
  const app = await author(launch, 'es-ES')
  await startCase(app)
  await openReport(app, 'tests/fixtures/reports/readings.xlsx')
  await app.button('Rellenar el caso').click()
  await expect(box(app, 'Rechazo de sales: Actual')).toHaveValue('96,2%')
})

test('a second table is pasted under its own columns, and a stage is not the train', async ({
  launch,
}) => {
  const app = await author(launch, 'es-ES')
  await startCase(app)
  await paste(app, box(app, 'Título de la columna 1'), {
    'text/plain': 'Variable\tValor actual\tValor de base\nCaudal de permeado\t68 m³/h\t75 m³/h',
  })
  await paste(app, app.page.getByRole('row').last().getByRole('textbox').first(), {
    'text/plain': 'Parámetro\tValor de base\tValor actual\nΔP 2ª etapa\t0,8 bar\t1,4 bar',
  })
  await expect(box(app, 'ΔP 2ª etapa: Valor actual')).toHaveValue('1,4 bar')
  await expect(box(app, 'ΔP 2ª etapa: Valor de base')).toHaveValue('0,8 bar')
  await expectFinished(app.page, 'pasted-by-name')

  await app.button('Calculadoras').click()
  const inputs = app.page.getByRole('dialog').getByRole('textbox')
  await expect(inputs.first()).toBeVisible()
  const typed = await inputs.evaluateAll((boxes) => boxes.map(({ value }) => value))
  expect(typed.filter(Boolean).sort()).toEqual(['68', '75'])
})
