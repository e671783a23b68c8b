import { box, openCase, saved, startCase } from './support/cases'
import { expect, expectAccessible, test } from './support/fixtures'

test('an author resolves identifiers one by one, and the decisions are kept', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.openExample()
  const id = await startCase(app)
  const context = box(app, 'Contexto de la planta')
  const history = box(app, 'Historial reciente')
  const panel = page.getByRole('region', { name: 'Identificadores' })
  const finding = (name) => panel.getByRole('listitem', { name, exact: true })

  await history.fill('- 03/04/2024: sube el ΔP.\n- 17 de abril de 2024: lavado en NIJAR.')
  await context.fill(
    'Planta en Níjar, con Flocon 260 a 3,5 ppm y agua del Mediterráneo. Es la vieja gaviota.',
  )
  await expect(finding('03/04/2024')).toContainText('Leído como 3 de abril')
  await expectAccessible(page)

  await page.keyboard.press('F9')
  await expect(history).toHaveValue(/lavado en \[LUGAR-1\]/)
  await finding('Mediterráneo').getByRole('button', { name: 'Conservar…' }).click()
  await page.keyboard.type('Fija la salinidad')
  await page.keyboard.press('Enter')

  await panel.getByRole('button', { name: /al glosario/ }).click()
  await page.getByRole('dialog').getByLabel('Nombre', { exact: true }).fill('Vieja Gaviota')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(finding('vieja gaviota')).toBeVisible()

  await panel.getByLabel('Día 0').fill('2024-04-20')
  await finding('Flocon 260').getByRole('button', { name: 'Sustituir' }).focus()
  for (const left of [3, 2, 1, 0]) {
    await page.keyboard.press('Enter')
    await expect(panel.getByRole('button', { name: 'Conservar…' })).toHaveCount(left)
  }
  await saved(app)

  await openCase(app, id)
  await expect(context).toHaveValue(
    'Planta en [LUGAR-1], con antiincrustante A a 3,5 ppm y agua del Mediterráneo. Es la [PLANTA-1].',
  )
  await expect(history).toHaveValue('- Día -17: sube el ΔP.\n- Día -3: lavado en [LUGAR-1].')
  await expect(panel).toContainText('No hay identificadores pendientes.')
  await expect(panel).toContainText('Mediterráneo: Fija la salinidad')
  await panel.getByText(/Etiquetas privadas/).click()
  await expect(panel.getByRole('definition').first()).toHaveText('Níjar')
})
