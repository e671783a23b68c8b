import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/command'
import { hasShared, MODEL_LABELLED, PUBLIC } from '../support/shared'
import { box, openCase, showView } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path))

test('held-out cases and a model with invalid answers stay out of the leaderboard’s figures', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  const app = await launch()
  const { page } = app
  const folder = app.folder('benchmark')
  for (const source of [PUBLIC, MODEL_LABELLED]) cpSync(source, folder, { recursive: true })
  rmSync(join(folder, 'results'), { recursive: true })
  mkdirSync(join(folder, 'held_out/v1.0'), { recursive: true })
  for (const path of filesIn(folder, /^cases.*RO-FOUL-00[1-3]\.md$/))
    renameSync(path, path.replace(/cases(?=.v1\.0)/, 'held_out'))
  for (const path of filesIn(folder, /gpt-5-5.RO-SCAL-00[1-3]__.*json$/)) rmSync(path)
  const errors = app.folder('benchmark/responses/v1.0/gpt-5-5/_errors')
  for (const id of ['001', '002']) writeFileSync(join(errors, `RO-SCAL-${id}__run-1.txt`), 'No sé')
  await app.createWorkspace()
  await app.importFolders(folder)

  await app.goTo('Results')
  const why = '25 of 28 cases: 1 not answered, 2 answered invalidly'
  for (const name of ['Leaderboard', 'Q under each judge']) {
    const row = page.getByRole('table', { name }).getByRole('row', { name: /gpt-5-5/ })
    await expect(row).toContainText(why)
    await expect(row).not.toContainText(/0\.\d/)
  }
  await expect(page.getByText('Held-out cases are no part of the leaderboard.')).toBeVisible()
  await expectFinished(page, 'results-partial')
  await page.getByRole('table', { name: 'Q under each judge' }).scrollIntoViewIfNeeded()
  await expectFinished(page, 'results-partial-judges')
  await showView(app, 'Held out')
  await expect(page.getByRole('table', { name: 'Held out' })).toContainText('RO-FOUL-001')
  await expectFinished(page, 'results-held-out')
})

test('a corrected gold reopens its ruling, and the arbiter cites a rule that nobody had @long', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const folder = app.folder('benchmark')
  cpSync(join(ROOT, 'cases'), folder, { recursive: true })
  for (const path of filesIn(folder, /^(scoring|reviews).*delta.RO-OXID.*R02\.json$/)) rmSync(path)
  await app.createWorkspace()
  await app.importFolders(folder)
  await openCase(app, 'RO-OXID-001')
  await box(app, 'Hypothesis 1').first().fill('Oxidación por cloro libre, tras perder el cebado.')
  await app.button('Apply the changes…').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Apply the changes' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await app.goTo('Results')
  await expect(
    page.getByRole('table', { name: 'Leaderboard' }).getByText('Provisional'),
  ).toHaveCount(4)
  await expectFinished(page, 'results-provisional')
  const grading = gradingOf(app)
  await grading.goTo()
  await showView(app, /Disagreements/)
  const row = page.getByRole('row', { name: /RO-OXID-001/ })
  await expect(row).toContainText(/Reopened\s*The gold changed afterwards/)
  await expectFinished(page, 'disagreements-reopened')
  await row.getByRole('button', { name: 'Settle' }).click()
  await grading.passBriefing()
  await expect(page.getByText('you may change any score and cite any rule')).toBeVisible()
  await expectFinished(page, 'arbitration-reopened')
  const rule = page.locator('[data-rule="generic:1"]')
  await rule.getByRole('checkbox').first().check()
  await rule.getByRole('textbox').fill('Sube la presión')
  await rule.getByRole('checkbox').last().check()
  await expectFinished(page, 'arbitration-any-rule')
  await grading.settle()
  await grading.goTo()
  await showView(app, /Disagreements/)
  await expect(row).toContainText(/C01.*Fail.*Critical/)
  await expect(row).not.toContainText('Reopened')
})
