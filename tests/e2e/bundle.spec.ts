import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { addGlossaryName, exportBundle, openBundlePanel } from './support/anonymizer'
import { expect, expectAccessible, test } from './support/fixtures'

test('a glossary name is kept out of the bundle', async ({ launch }) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.openExample()
  // A word that the example cases do use stands in for a plant's name.
  await addGlossaryName(app, 'PERMEADO', 'La Gaviota')
  await app.button('Quitar PERMEADO').click()
  await expect(page.getByText('Aún no hay nombres privados')).toBeVisible()
  await app.button('Deshacer').click()
  await expect(page.getByRole('row', { name: /PERMEADO Planta La Gaviota/ })).toBeVisible()
  await expectAccessible(page)

  const panel = await openBundlePanel(app)
  await expect(panel).toContainText(/Quedan \d+ identificadores en 5 casos/)
  await panel.getByLabel(/Dejar que salgan/).check()
  await expect(app.button('Exportar el lote en un zip')).toBeDisabled()
  await panel.getByLabel(/Sustituirlos/).check()
  await panel.getByLabel(/no delaten la familia/).check()
  await app.button('Leer y elegir los casos').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('table')).toContainText('[PLANTA-1]')
  await dialog.getByRole('checkbox').first().uncheck()
  await expectAccessible(page)
  await app.dismiss()

  const cases = join(await exportBundle(app, panel), 'cases/v1.0')
  const texts = readdirSync(cases).map((name) => readFileSync(join(cases, name), 'utf8'))
  expect(texts).toHaveLength(4)
  expect(texts.join()).not.toMatch(/permeado|RO-[A-Z]{4}/i)
})
