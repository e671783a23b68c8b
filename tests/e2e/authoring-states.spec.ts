import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import writeWorkbook from 'write-excel-file/universal'
import { ROOT } from '../support/command'
import { asEffortLevels } from '../support/effort-benchmark'
import { startModelServer } from '../support/model-server'
import { TYPED_ROWS } from '../support/response-tables'
import { addGlossaryName, exportBundle, openBundlePanel } from './support/anonymizer'
import { box, openCase, sendForReview, showView, startCase, writeCase } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'
import {
  agreeToSend,
  describeModel,
  proposeRun,
  runFinishes,
  saveModel,
  startRun,
} from './support/judges'
import { joinTeam } from './support/packets'
import { settled } from './support/tour'

// The dialogs and states of authoring, files, rubric and judges that the shorter journeys pass by.

const NOTE = `Planta de Níjar, agua de pozo salobre. Dosificamos Genesys LF.

El 3/10/2024 Paco Ruiz subió la conversión del 75 al 80 %.

Variable\tValor actual
Caudal de alimentación\t100 m3/h
Caudal de permeado\t75 m3/h
Conversión\t60 %
Conductividad de alimentación\t4.150 µS/cm
`

async function look({ page }, name) {
  await settled(page)
  await expectFinished(page, name)
}

/** Checks the dialog that a button opens, and closes it. */
async function lookIn(app, button, name) {
  await app.button(button).click()
  await app.page.getByRole('dialog').waitFor()
  await look(app, name)
  await app.dismiss()
}

test('a case from its first note to its approval looks finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await app.openExample()
  await startCase(app)
  await look(app, 'case-new')
  await app.button('Paste a note…').click()
  await box(app, 'Your note').fill(NOTE)
  await look(app, 'case-note')
  await app.button('Sort into sections').click()
  await app.button('Fill in the case').click()
  await page.getByRole('listitem', { name: 'Níjar' }).waitFor()
  await look(app, 'case-findings')
  await app.button('Send for review').click()
  await look(app, 'case-refused')

  await app.button('Keep…').first().click()
  await box(app, 'Why can it stay?').fill('It fixes the climate')
  await app.button(/^Keep$/).click()
  await app.button('Replace all').click()
  await page.getByText(/Private labels/).click()
  await app.button('It is intended…').click()
  await look(app, 'case-checks')
  await page.setViewportSize({ width: 1000, height: 700 })
  await look(app, 'case-narrow')
  await page.setViewportSize({ width: 683, height: 384 })
  await app.button('Send for review').click()
  await expect(page.getByRole('alert')).toBeInViewport()
  await page.setViewportSize({ width: 1366, height: 768 })
  await app.button('Calculators').click()
  await showView(app, 'Scaling in the concentrate')
  await look(app, 'calculators-scaling')
  await app.dismiss()

  await showView(app, /^Review$/)
  await lookIn(app, 'Renumber', 'case-renumber')
  await lookIn(app, 'Copy to another edition', 'case-copy')
  await lookIn(app, 'Try the rules on a judge', 'aid-no-judge')
  await showView(app, 'As the model sees it')
  await look(app, 'case-prompt')

  await openCase(app, 'RO-MECH-001')
  await sendForReview(app)
  await app.switchTo('R01')
  await openCase(app, 'RO-MECH-001')
  await lookIn(app, /^Approve$/, 'case-approve')
  await app.button(/^Edit$/).click()
  await box(app, 'Reported by').fill('Turno de noche')
  await app.button('Apply the changes…').click()
  await app.button(/^Apply the changes$/).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.switchTo('R02')
  await openCase(app, 'RO-MECH-001')
  await showView(app, /^Review$/)
  await app.button('Sign as cosmetic').click()
  await page.locator('.monaco-diff-editor').waitFor()
  await look(app, 'case-cosmetic')
  await app.dismiss()
  await app.goTo('Cases')
  await look(app, 'list')
  await page.getByRole('searchbox').fill('cloro')
  await page.locator('td mark').first().waitFor()
  await look(app, 'list-search')
})

test('the rubric’s form looks finished, and undoes a removal @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await app.openExample()
  await app.goTo('Rubric')
  await look(app, 'rubric')
  await app.button('Edit a copy').click()
  await page.getByText('The rubric is valid.').waitFor()
  await look(app, 'rubric-scoring')
  for (const part of ['Criteria', 'Generic automatic fails', 'Case types']) {
    await showView(app, part)
    await look(app, `rubric-${part.split(' ')[0].toLowerCase()}`)
  }
  await showView(app, 'Families')
  await app.button('Remove entry 1 of “Families”').click()
  await expect(page.getByText('It does not fit the work already here')).toBeVisible()
  await showView(app, 'Scoring')
  await app.button('Undo').click()
  await expect(page.getByText('The rubric is valid.')).toBeVisible()
  await showView(app, 'Families')
  await app.button('Add to “Families”').click()
  await expect(page.getByLabel('Key in the files').last()).toBeFocused()
  await page.getByText('Families › 6').first().waitFor()
  await look(app, 'rubric-faults')
})

test('files that come in and go out look finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await app.createWorkspace()
  await app.goTo('Cases')
  await look(app, 'list-empty')
  await showView(app, 'Coverage')
  await look(app, 'coverage-empty')
  await page.getByRole('link', { name: 'Glossary' }).click()
  await look(app, 'glossary-empty')
  await lookIn(app, 'Add a name', 'glossary-name')
  await addGlossaryName(app, 'Permeado', 'La Gaviota')
  await look(app, 'glossary')

  const folder = app.folder('efforts')
  cpSync(join(ROOT, 'cases'), folder, { recursive: true })
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll(sep, '/'))
  const files = asEffortLevels(paths.filter((path) => path.endsWith('.json')))
  for (const [path, text] of Object.entries({
    ...files,
    'golds/v1.0/RO-FOUL-009_gold.md': 'Pendiente',
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  await app.previewImport(folder)
  await app.button(/^Import \d+ items/).waitFor()
  await look(app, 'import')
  await app.button(/^Import \d+ items/).click()
  await page.getByText(/items imported/).waitFor()
  await look(app, 'import-done')

  const sheetOf = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)]
  const workbook = await writeWorkbook([
    { sheet: 'Notas', data: sheetOf([{ Autor: 'Comité', Nota: 'Segunda tanda' }]) },
    { sheet: 'Respuestas', data: sheetOf(TYPED_ROWS) },
  ]).toBlob()
  const file = join(app.home, 'respuestas.xlsx')
  writeFileSync(file, Buffer.from(await workbook.arrayBuffer()))
  await showView(app, 'Responses from a table')
  await app.pick(() => app.button('Choose a file').click(), file)
  const sheet = page.getByLabel('Sheet')
  await expect(sheet).toHaveValue('Respuestas')
  await look(app, 'responses-sheets')
  await sheet.press('ArrowDown')
  await expect(page.getByLabel('What “Autor” holds')).toBeVisible()
  await expect(sheet).toBeFocused()

  const panel = await openBundlePanel(app)
  await lookIn(app, 'Read and choose the cases', 'bundle-review')
  await exportBundle(app, panel)
  await look(app, 'export')

  await app.goTo('Results')
  await showView(app, 'Cost and effort')
  await page.getByRole('table', { name: 'example-one' }).waitFor()
  await look(app, 'effort')
  await lookIn(app, /^Export/, 'results-export')
})

test('collecting, retrying and the authors’ aids look finished @long', async ({ launch }) => {
  const server = await startModelServer()
  try {
    const app = await launch()
    const { page } = app
    await app.openExample()
    await app.goTo('Models')
    await showView(app, 'Collect responses')
    await look(app, 'collect')
    const { base_url: address, model } = server.endpoint
    await saveModel(
      await describeModel(app, 'subject', { id: 'new', address, model, key: 'a-key-for-the-test' }),
    )
    await (await proposeRun(app, 'new', 'Collect')).getByText('No gold does').waitFor()
    await look(app, 'collect-start')
    await app.dismiss()
    await showView(app, 'Consent and keys')
    await look(app, 'servers')

    const form = await describeModel(app, 'judge', { id: 'J04', address, model })
    server.answer = () => ({ status: 401 })
    await app.button('Test connection').click()
    await form.getByRole('alert').waitFor()
    await look(app, 'judges-test')
    await saveModel(form)
    const failing = server.calls.length + 1
    server.answer = ({ number }) => (number === failing ? { content: 'No puedo.' } : undefined)
    const proposal = await proposeRun(app, 'J04', 'Score')
    await agreeToSend(app)
    await proposal.getByLabel('Attempts per call').fill('1')
    await startRun(proposal)
    await runFinishes(app, 'Scoring by J04')
    await lookIn(app, 'Try the errors again', 'judges-resume')

    await app.goTo('Cases')
    await lookIn(app, 'Ask a model for a draft', 'aid-draft')
    await openCase(app, 'RO-OXID-001')
    await app.button('Try the rules on a judge').click()
    const automatic_fails = [{ rule: '6', quote: '', justification: 'Bleach is an oxidant.' }]
    server.answer = ({ good }) => ({ content: { ...good, automatic_fails } })
    await box(app, /^A recommendation/).fill('Recirculate bleach')
    await app.button('Ask the judge').click()
    await page.getByText('Bleach is an oxidant.').waitFor()
    await look(app, 'aid-rules')
  } finally {
    server.close()
  }
})

test('a remote author is told that a sent case has not left the laptop @long', async ({
  launch,
}) => {
  const committee = await launch()
  const author = await launch()
  await committee.createWorkspace()
  await joinTeam(committee, author, { id: 'R05', roles: ['author'] })
  await writeCase(author, { gold: 'Biopelícula en los elementos de cabeza.' })
  await sendForReview(author)
  await expect(author.page.getByRole('link', { name: 'Send it from Packets' })).toBeVisible()
  await look(author, 'case-remote')
})
