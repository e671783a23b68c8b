import { box, sendForReview, stateOf, writeCase } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'

test('an amendment is pending until it is submitted, and a slip of the tick is undone', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  const grading = gradingOf(app)
  const tick = page.getByLabel(/Sé qué modelo/)
  await app.openExample()
  await grading.start()
  await grading.fill()
  await tick.check()
  await tick.press('Space')
  await expect(tick).not.toBeChecked()
  await tick.check()
  await grading.submit()

  await page.keyboard.press('p')
  await expect(tick).toBeChecked()
  await tick.uncheck()
  await expect(page.getByText('Sin enviar', { exact: true })).toBeVisible()
  await expectFinished(page, 'amendment-desk')
  await app.goTo('Inicio')
  const task = page.getByRole('link', { name: '1 corrección escrita sin enviar' })
  await expect(task).toBeVisible()
  await app.switchTo('R04')
  await expect(task).toBeVisible()
  await expectFinished(page, 'amendment-home')
  await task.click()
  const item = app.button(/corrección sin enviar/)
  await expect(item).toBeVisible()
  await expectFinished(page, 'amendment-queue')
  await item.click()
  await expect(tick).not.toBeChecked()
  await grading.submit()
  await app.goTo('Inicio')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Inicio')
  await expect(task).toBeHidden()
})

test('editing a case under review leaves it there until it is sent again or withdrawn', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  const reword = async (text) => {
    await app.button(/^Editar$/).click()
    await box(app, /^Quién informa$/).fill(text)
    await expect(page.getByText(/Sigue en revisión el texto ya enviado/)).toBeVisible()
  }
  await app.openExample()
  await writeCase(app, { gold: 'Crecimiento biológico en cabeza' })
  await sendForReview(app)
  await reword('Operador de sala')
  await expectFinished(page, 'case-edited-in-review')
  await sendForReview(app)
  await reword('Jefe de planta')
  await app.button(/^Aplicar/).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('El caso se retira de la revisión')
  await expectFinished(page, 'case-withdrawal')
  await dialog.locator('[type=submit]').click()
  await expect(stateOf(app)).toHaveText('Borrador')
})
