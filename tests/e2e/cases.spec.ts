import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesHolding } from '../support/secrets'
import { box, openCase, saved, showView, stateOf } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'

const editorsIn = (page) => page.locator('.monaco-editor .view-lines')

test('the form and Monaco edit one draft, which outlives a crash and stays out of the profile', async ({
  launch,
}) => {
  const [sentence, unfinished] = ['Sulfur bacteria on the lead elements', 'half a thought']
  let app = await launch({ tolerate: /ERR_CONNECTION|ERR_SOCKET_NOT_CONNECTED|ERR_EMPTY_RESPONSE/ })
  await app.openExample()
  await app.page.evaluate(() => (location.hash = '/cases/new?family=OXID&rule=6'))
  await app.button('Start the case').click()
  await expect(
    app.page.getByRole('region', { name: 'Gold' }).getByText(/Aimed at.*oxidant/),
  ).toBeVisible()
  await box(app, /^Hypothesis 1$/).fill(sentence)

  await showView(app, 'Source')
  const { keyboard } = app.page
  await expect(editorsIn(app.page).last()).toContainText('Sulfur')
  await app.button(/^Line 6\./).click()
  await keyboard.press('End')
  await keyboard.type('\nA brackish plant')
  // Tab leaves Monaco, and types nothing.
  await keyboard.press('Tab')
  await expect(app.page.locator('.monaco-editor :focus')).toHaveCount(0)
  await keyboard.press('F6')
  for (let line = 1; line < 6; line++) await keyboard.press('ArrowDown')
  await keyboard.press('End')
  await keyboard.press('ArrowLeft')
  await keyboard.type('.5')
  await expect(app.button(/Line 6\. Found 0.5; write a whole number/)).toBeVisible()
  await expect(app.page.locator('.squiggly-error').first()).toBeAttached()
  await keyboard.type(` ${unfinished}`)
  await expectFinished(app.page, 'source')
  await saved(app)
  await app.kill()

  app = await launch({ home: app.home })
  const { page } = app
  await app.unlock('R04')
  await openCase(app, 'RO-OXID-002')
  await expect(box(app, 'Plant context')).toHaveValue('A brackish plant')
  await expect(box(app, /^Hypothesis 1$/)).toHaveValue(sentence)
  await expect(box(app, /^Hypothesis 1$/)).not.toBeEditable()
  await app.button('Correct it').click()
  await expect(editorsIn(page).last()).toContainText(unfinished)
  await showView(app, 'Form')
  await app.button('Discard that text').click()
  await expect(box(app, /^Hypothesis 1$/)).toBeEditable()

  await showView(app, 'Trial')
  const outcome = page.getByRole('region', { name: 'Score a trial answer' }).getByRole('status')
  await outcome.waitFor()
  for (const top of await page.getByRole('radio', { name: /^2 / }).all()) await top.check()
  await expect(outcome).toContainText(/12 \/ 12\s*Pass/)
  await page.getByRole('checkbox', { name: /to an oxidant/ }).check()
  await expect(outcome).toContainText('Fail')
  await expectFinished(page, 'trial')
  await app.close()
  expect(filesHolding(app.home, [sentence, unfinished, 'A brackish plant'])).toEqual([])
})

test('an edit to a scored case shows its effect first; a conflict and the history keep every side', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const dialog = page.getByRole('dialog')
  const diff = page.locator('.monaco-diff-editor')
  await app.openExample()
  await openCase(app, 'RO-OXID-001')
  await box(app, 'Reported by').fill('Turno de noche')
  await app.goTo('Cases')
  await expect(page.getByRole('row', { name: /RO-OXID-001/ })).toContainText('Changes not applied')

  await app.switchTo('R01')
  await openCase(app, 'RO-OXID-001')
  await expect(box(app, 'Reported by')).toHaveValue('Operador de sala de control')
  await box(app, 'Reported by').fill('Turno de tarde')
  await box(app, 'Ceiling').fill('9')
  await expect(app.button(/no answer can pass/)).toBeVisible()
  await app.button('Apply the changes…').click()
  await expect(dialog).toContainText('4 responses go stale')
  await expect(dialog.getByRole('row', { name: /example-alpha.*Verdict/ })).toContainText(
    /Pass\s*Conditional/,
  )
  await expectFinished(page, 'impact')
  await dialog.getByRole('button', { name: 'Apply the changes' }).click()
  await expect(dialog).toBeHidden()

  await app.switchTo('R04')
  await openCase(app, 'RO-OXID-001')
  await app.button('Apply the changes…').click()
  await dialog.getByRole('button', { name: 'Apply the changes' }).click()
  await app.button('Compare and choose').click()
  await expect(diff).toContainText(/Turno.de.tarde.*Turno.de.noche/)
  await expectFinished(page, 'conflict')
  await app.button('Go on with the right one').click()
  await expect(app.button('Compare and choose')).toBeHidden()

  await app.switchTo('R02')
  await openCase(app, 'RO-OXID-001')
  await showView(app, /^Review$/)
  await expect(page.getByText('Stale since an edit: 4 responses and 0 scorings.')).toBeVisible()
  await app.button('Sign as cosmetic').click()
  await expect(diff).toContainText(/sala.de.control.*Turno.de.noche/)
  await dialog.getByRole('button', { name: 'Sign as cosmetic' }).click()
  await expect(page.getByText(/Stale since an edit/)).toBeHidden()

  await showView(app, 'History')
  await page.getByRole('radio', { name: /R01/ }).check()
  await expect(diff).toContainText(/Turno.de.tarde/)
  await expectFinished(page, 'history')
  await app.button('Restore this version').click()
  await showView(app, 'Form')
  await expect(box(app, 'Reported by')).toHaveValue('Turno de tarde')
  await expect(stateOf(app)).toHaveText('Draft')
})

test('a second case under one number is kept, renumbered, and journalled as time passes', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const folder = app.folder('colleague')
  const blanks = {
    operational_data: '',
    recent_history: '',
    reporting_party: '',
    reporting_date: '',
  }
  const document = {
    case_id: 'RO-SCAL-001',
    plant_context: 'Written on another laptop.',
    ...blanks,
  }
  const twin = {
    key: 'twin',
    version: 'v1.0',
    heldOut: false,
    document,
    details: {},
    responses: [],
    notes: [],
  }
  mkdirSync(join(folder, 'osmark'))
  writeFileSync(
    join(folder, 'osmark/unfinished.json'),
    JSON.stringify({ format: 1, cases: [twin] }),
  )
  await app.openExample()
  await app.importFolders(folder)
  await page.clock.install()
  await app.goTo('Cases')
  await expect(page.getByText('Number used twice')).toHaveCount(2)
  await page
    .getByRole('row', { name: /another laptop/ })
    .getByRole('link')
    .click()
  await app.button('Number this one RO-SCAL-002').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('RO-SCAL-002')
  await showView(app, 'Review')
  await app.button('Renumber').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Renumber' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('RO-SCAL-003')

  await app.button('Write its gold').click()
  await app.button('Adjust rule 3').click()
  await page.getByRole('checkbox', { name: 'Critical in this case' }).check()
  await showView(app, 'History')
  const revisions = page.getByRole('radiogroup', { name: 'Earlier versions' }).getByRole('radio')
  await expect(revisions).toHaveCount(3)
  await page.clock.fastForward('03:00')
  await expect(revisions).toHaveCount(4)
  await expect(page.locator('.monaco-diff-editor')).toContainText(/together.\(Critical\)/)
})
