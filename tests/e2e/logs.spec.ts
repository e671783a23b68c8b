import { readdirSync } from 'node:fs'
import { hasShared, shared } from '../support/shared'
import {
  box,
  openCase,
  saved,
  sendForReview,
  showView,
  startCase,
  writeGold,
} from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'

const WORKBOOK = 'tests/fixtures/logs/ninety-days-libreoffice.xlsx'
const REPORT = 'tests/fixtures/reports/incident.pdf'

async function choose(app, button, file) {
  const chooser = app.page.waitForEvent('filechooser')
  await app.button(button).click()
  await (await chooser).setFiles(file)
}

async function newCase(launch, locale) {
  const app = await launch({ locale })
  await app.openExample()
  return { app, page: app.page, id: await startCase(app, 'SCAL') }
}

/** Drags across the first chart, between two shares of its width. */
async function drag(page, from, to) {
  const { x, y, width, height } = await page.locator('.u-over').first().boundingBox()
  await page.mouse.move(x + width * from, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width * to, y + height / 2, { steps: 3 })
  await page.mouse.up()
}

/** The rest of a case, in words alone. */
async function finishAndSend(app, context) {
  await box(app, /^(Plant context|Contexto de la planta)$/).fill(context)
  await box(app, /^(Reported by|Quién informa)$/).fill('Jefe de turno')
  await app.page.getByRole('radio', { name: /^(Synthetic|Sintético)/ }).check()
  await writeGold(app, 'Incrustación en la última etapa')
  await sendForReview(app)
}

test('a workbook and a real log each become a case that is sent for review', async ({ launch }) => {
  const { app, page, id } = await newCase(launch, 'es-ES')
  await choose(app, 'Abrir un informe…', WORKBOOK)
  const drop = page.getByRole('region', { name: 'ΔP normalizado' })
  await expect(drop).toContainText(/2ª etapa\s*\+4[4-6] %\s*Supera el límite/)
  await expect(page.getByRole('region', { name: 'Hallazgos' })).toContainText(
    'Día -41: La conversión indicada es del 85 %',
  )
  await expectFinished(page, 'log-charts')

  await drag(page, 0.7, 0.8)
  await expect(drop).toContainText(/2ª etapa\s*\+(1[7-9]|2[01]) %/)
  await drag(page, 0.05, 0.25)
  await page.getByRole('slider', { name: 'Día 0' }).press('ArrowLeft')
  await app.button('Omitir esa fila').click()
  await expect(page.getByText('Se omite en las curvas')).toBeVisible()
  await app.button('Crear la tabla del caso…').click()
  await page.getByRole('checkbox', { name: /Disimular después/ }).check()
  await expectFinished(page, 'log-to-case')
  await app.button('Rellenar el caso').click()
  await page.getByLabel('Multiplicar por').selectOption({ label: '× 2' })
  await expectFinished(page, 'disguise')
  await app.button(/^Disimular$/).click()

  await expect(box(app, 'Caudal de rechazo: Valor de base')).toHaveValue(/^(49,\d|50,\d) m³\/h$/)
  await expect(box(app, 'Historial reciente')).toHaveValue(/Día -41: Se agota el antiincrustante/)
  const water = page.getByRole('region', { name: 'Análisis del agua' })
  await expect(water).toContainText('el balance iónico se desvía un')
  await water.getByText('Sulfato de bario').scrollIntoViewIfNeeded()
  await expectFinished(page, 'water-analysis')
  await finishAndSend(app, 'Planta de agua de pozo, con un bastidor de dos etapas.')

  // The second expert sees the log as its author left it.
  await app.switchTo('R01')
  await openCase(app, id)
  await app.button(/^ninety-days/).click()
  await expect(page.getByRole('slider', { name: 'Día 0' })).toHaveAttribute(
    'aria-valuetext',
    '30 mar 2025',
  )
  await expect(app.button('Crear la tabla del caso…')).toBeHidden()

  test.skip(!hasShared, 'The shared data is missing')
  await app.switchTo('R04')
  await startCase(app)
  await choose(app, 'Abrir un registro…', shared('plant-logs/wrd-train-1.csv'))
  await expect(page.getByRole('region', { name: 'Paso de sales normalizado' })).toContainText(
    'Solo orientativa, pues falta en el registro: Temperatura',
  )
  await drag(page, 0.3, 0.33)
  await expectFinished(page, 'log-real')
  await app.button('Crear la tabla del caso…').click()
  await app.button('Rellenar el caso').click()
  await expect(box(app, 'Presión de alimentación: Valor actual')).toHaveValue('127 psi')
  await finishAndSend(app, 'Planta de agua regenerada, con un bastidor de dos etapas.')
})

test('guessed columns are confirmed once for a plant @long', async ({ launch }) => {
  const { app, page } = await newCase(launch, 'en-GB')
  const logOf = (month) => ({
    name: `${month}.csv`,
    mimeType: 'text/csv',
    buffer: Buffer.from(
      [
        'Date,Feed flow,FT-7,Feed pressure (bar),Notes',
        ...[13, 14, 15, 16, 17].map(
          (day) => `2025-${month}-${day},20,${day === 15 ? '#REF!' : 15},${day},`,
        ),
      ].join('\n'),
    ),
  })
  await choose(app, 'Open a log…', logOf('03'))
  await expect(app.button('Make the case’s table…')).toBeDisabled()
  await expectFinished(page, 'log-incomplete')
  await app.button('See the columns').click()
  await expect(page.getByText('row 4, column C')).toBeVisible()
  await expectFinished(page, 'log-columns')
  await page.getByLabel('Unit: Feed flow').selectOption('L/s')
  await page.getByLabel('Variable: FT-7').selectOption('permeate_flow')
  await page.getByLabel('Unit: FT-7').selectOption('L/s')
  await app.button('Back to the case').click()

  await choose(app, 'Open a log…', logOf('04'))
  await app.button('Make the case’s table…').click()
  await app.button('Fill in the case').click()
  await expect(box(app, 'Permeate flow: Current value')).toHaveValue('15 L/s')

  await app.button('Paste a note…').click()
  await box(app, 'Your note').fill(
    'From: a@example.org\nSubject: RO\n\nA well-water plant.\n\nRegards,\nAnn',
  )
  await app.button('Sort into sections').click()
  await app.button('Fill in the case').click()
  await expect(box(app, 'Plant context')).toHaveValue('A well-water plant.')
  await expect(box(app, 'Permeate flow: Current value')).toHaveValue('15 L/s')
})

test('a PDF starts a case and backs it, and the case goes to paper @long', async ({ launch }) => {
  const { app, page, id } = await newCase(launch, 'en-GB')
  await choose(app, 'Open a report…', REPORT)
  await app.button('Fill in the case').click()
  await expect(box(app, 'Plant context')).toHaveValue(/Planta salobre/)

  await choose(app, /^Attach a PDF/, [REPORT, 'docs/images/en/case.png'])
  for (const name of ['incident.pdf', 'case.png']) {
    await app.button(new RegExp(`^${name}`)).click()
    await expect(page.getByRole('img', { name })).toBeVisible()
    await expectFinished(page, `evidence-${name.slice(-3)}`)
    await app.dismiss()
  }
  await app.button('Add a water analysis').click()
  await expectFinished(page, 'evidence-list')

  await app.button('Write the ideal response…').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Main hypothesis').fill('A biofilm.')
  await app.button(/^Save$/).click()
  await expect(dialog.getByRole('alert')).toContainText('“Key signals” is still to be written.')
  await expectFinished(page, 'ideal-response')
  await app.dismiss()
  await saved(app)
  await openCase(app, id)
  await app.button('Write the ideal response…').click()
  await expect(dialog.getByLabel('Main hypothesis')).toHaveValue('A biofilm.')
  for (const field of await dialog.getByRole('textbox').all())
    await field.fill('An answer. '.repeat(10))
  await dialog.getByLabel(/^Confidence/).fill('80')
  await app.button(/^Save$/).click()
  await expect(app.button('Open the ideal response…')).toBeVisible()

  const folder = app.folder('paper')
  await app.button('Save as Word or PDF…').click()
  await showView(app, 'PDF')
  await page.getByRole('checkbox', { name: 'With its gold' }).check()
  await expectFinished(page, 'paper')
  await app.pick(() => app.button(/^Save$/).click(), folder)
  await expect(page.getByText(/Written to/)).toBeVisible()
  expect(readdirSync(folder)).toEqual([`PRIVATE ${id} v1.0.pdf`])
})
