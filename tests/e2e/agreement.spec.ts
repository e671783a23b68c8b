import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import writeWorkbook from 'write-excel-file/universal'
import { osmark } from '../support/command'
import { hasShared, MODEL_LABELLED, PUBLIC, shared } from '../support/shared'
import { exportReport, openAgreement, openRatingTable, reportIsComplete } from './support/agreement'
import { expect, expectAccessible, expectFinished, test } from './support/fixtures'

test('the committee reads the report on the real judge, and exports it', async ({ launch }) => {
  test.skip(!hasShared, 'The shared data is missing')
  const app = await launch()
  const { page, button } = app
  const dialog = page.getByRole('dialog')
  await app.createWorkspace()
  await app.importFolders(PUBLIC, MODEL_LABELLED)
  await app.goTo('Panel')
  await reportIsComplete(app)

  await expect(page.getByRole('heading', { name: /The panel is not validated/ })).toBeInViewport()
  await expect(
    page.getByText(/71% of verdicts overall, but on 45% for gpt-3-5-turbo/),
  ).toBeInViewport()
  await expectFinished(page, 'panel-real-judge')
  // The worker ends with a visit, and the kept report must still open its responses.
  await app.goTo(/Home/)
  await openAgreement(app)
  await button(/It did not catch 1 of 8 critical fails: RO-NOWE-002/).press('Enter')
  await expect(dialog.getByRole('columnheader')).toHaveText(['Response', /R01.*Fail/, /J01/])
  await expect(
    dialog.getByRole('row', { name: /^Automatic fails/ }).getByText('Critical', { exact: true }),
  ).toHaveCount(1)
  await expectFinished(page, 'agreement-drill')
  await app.dismiss()

  await page.getByRole('radio', { name: 'Criteria' }).check()
  await button('Verdict: humans Pass, Panel (J01) Fail (6)').click()
  await expect(dialog.getByRole('radio')).toHaveCount(6)
  await app.dismiss()
  await page.getByRole('radio', { name: 'Models and families' }).check()
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'For review' }).check()
  await button('Send all 18 to reviewers').click()
  await expect(page.getByText('18 responses went to the grading queue.')).toBeVisible()

  const exported = await exportReport(app, { outside: true })
  const fromCommand = app.folder('command')
  osmark(
    'agreement',
    PUBLIC,
    MODEL_LABELLED,
    '--outside',
    '--also',
    'pdf',
    'xlsx',
    '--out',
    fromCommand,
  )
  expect(readdirSync(exported)).toHaveLength(7)
  for (const name of readdirSync(exported)) {
    const [ours, theirs] = [exported, fromCommand].map((folder) => readFileSync(join(folder, name)))
    expect(ours.equals(theirs), name).toBe(true)
  }
})

test('a kept report has no worker behind it, and still turns to another judge', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const choose = (name) => page.getByRole('radio', { name }).check()
  const workers = () => page.workers().filter((one) => one.url().includes('report.worker'))
  await page.clock.install()
  await app.openExample()
  await openAgreement(app)
  const figures = page.getByRole('region', { name: 'Criteria' }).getByRole('table').first()
  await choose('Criteria')
  await choose('J02')
  const ofSecond = await figures.innerText()
  await choose('J01')
  expect(await figures.innerText()).not.toBe(ofSecond)
  expect(workers()).toHaveLength(1)
  await choose('Guidance')
  await expect.poll(workers).toEqual([])

  // The worker would come back by itself after a moment.
  await page.clock.pauseAt(Date.now() + 5000)
  await choose('Statistics')
  await choose('Criteria')
  await choose('J02')
  expect(await figures.innerText()).toBe(ofSecond)
})

test('a spreadsheet with a column per rater is mapped and analysed, in Spanish', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page, button } = app
  const dialog = page.getByRole('dialog')
  await app.openExample()
  await openAgreement(app)

  // Long enough that the libraries would unzip it in a worker of their own, which the page forbids.
  const rows = Array.from({ length: 4000 }, (_, at) => [
    `t${at}`,
    1 + (at % 5),
    at % 4 ? 1 + (at % 5) : 6,
  ])
  const workbook = await writeWorkbook([
    ['Notas de junio'],
    ['Texto', 'Ana', 'Robot'],
    ...rows,
  ]).toBlob()
  await openRatingTable(app, {
    name: 'notas.xlsx',
    mimeType: '',
    buffer: Buffer.from(await workbook.arrayBuffer()),
  })
  await expect(button('Analizar')).toBeDisabled()
  await dialog.getByLabel('Elemento').selectOption('Texto')
  const scoreColumns = dialog.getByRole('group', { name: /Columnas de puntuaciones/ })
  for (const rater of ['Ana', 'Robot']) await scoreColumns.getByLabel(rater).check()
  await dialog
    .getByRole('group', { name: /son jueces/ })
    .getByLabel('Robot')
    .check()
  await dialog.getByLabel(/Puntuación máxima/).fill('5')
  await button('Analizar').click()
  await expect(dialog.getByRole('listitem').first()).toContainText(
    /línea 3.*«6» no es un número entero de 1 a 5/,
  )
  await expectFinished(page, 'agreement-mapping')
  await dialog.getByLabel(/Puntuación máxima/).fill('6')
  await button('Analizar').click()

  await expect(
    page.getByText(/Coincide con los humanos en el 75\s% de las puntuaciones/),
  ).toBeVisible()
  await reportIsComplete(app)
  await page
    .getByRole('radiogroup', { name: 'Partes del informe' })
    .getByLabel('Desacuerdos')
    .check()
  await page.getByRole('button', { name: 't0', exact: true }).click()
  await expect(dialog.getByRole('cell')).toHaveText(['score', '1', '1', '6', '6'])
  await app.dismiss()
  await button('Volver al benchmark').click()
  await expect(page.getByText(/^v1\.0 · /)).toBeVisible()
})

test('rating tables that other programs wrote are read, or refused by cell and line @long', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is missing')
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  const dialog = page.getByRole('dialog')
  const open = (name) => openRatingTable(app, shared('failing/ratings', name))
  await app.openExample()
  await openAgreement(app)

  await open('quote.csv')
  await expect(dialog).toContainText('sueltas en la línea 4')
  await expectFinished(page, 'agreement-stray-quote')
  await app.dismiss()
  await open('ref.xlsx')
  await app.button('Analizar').click()
  await expect(dialog.getByRole('listitem')).toHaveText([/E16.*#REF!/, /E17.*#REF!/])
  await expectFinished(page, 'agreement-cell-errors')
  await app.dismiss()

  for (const name of ['merged.xlsx', 'lbl.csv', 'ls.csv']) {
    await open(name)
    await expect(dialog.getByLabel(/Puntuación máxima/)).toHaveValue('3')
    await app.button('Analizar').click()
    await expect(dialog).toBeHidden()
    await expect(page.getByText(name).first()).toBeVisible()
    await app.button('Volver al benchmark').click()
  }
})
