import { expect, expectFinished, test } from './support/fixtures'
import { checkSections, checkTabs, settled } from './support/tour'

test('every screen is accessible and fits 200% zoom, in an empty workspace @long', async ({
  launch,
}) => {
  const app = await launch()
  await app.button(/Open the example/).waitFor()
  await expectFinished(app.page, 'welcome')
  await app.createWorkspace()
  await expect(app.page.getByRole('heading', { name: 'First steps' })).toBeVisible()
  expect(await checkSections(app, 'empty')).toContain('Activity')
})

test('every screen is accessible and fits 200% zoom, in a full workspace, in Spanish', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.openExample()
  expect(await checkSections(app, 'full')).toContain('Actividad')

  await app.goTo('Casos')
  await page.getByRole('link', { name: 'RO-FOUL-001' }).click()
  await page.getByRole('heading', { name: 'RO-FOUL-001' }).waitFor()
  await checkTabs(page, 'case')

  for (const path of ['cases/glossary', 'grading/desk', 'cases/new']) {
    await page.evaluate((hash) => (location.hash = hash), `#/${path}`)
    await settled(page)
    await expectFinished(page, path.replace('/', '-'))
  }
})
