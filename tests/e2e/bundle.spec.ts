import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { addGlossaryName, exportBundle, openBundlePanel } from './support/anonymizer'
import { expect, expectAccessible, expectFinished, test } from './support/fixtures'
import { openReleases } from './support/releases'

const EXAMPLE = resolve(import.meta.dirname, '../../cases')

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

test('with two editions and a held-out case, nothing private is offered or let out', async ({
  launch,
}) => {
  test.slow()
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  const source = app.folder('source')
  cpSync(EXAMPLE, source, { recursive: true, filter: (path) => basename(path) !== 'judging' })
  for (const path of readdirSync(source, { recursive: true }))
    if (/v1\.0.*\.(md|json)$/.test(path)) {
      const text = readFileSync(join(source, path), 'utf8')
      const next = path.replace('v1.0', 'v1.1').replace(/^cases(?=.*FOUL)/, 'held_out')
      mkdirSync(dirname(join(source, next)), { recursive: true })
      const edited = text.replaceAll('v1.0', 'v1.1')
      writeFileSync(
        join(source, next),
        edited.replace(/(## plant_context\n)/, '$1Está en Murcia. '),
      )
    }
  await app.createWorkspace()
  await app.importFolders(source)
  const edition = page.getByLabel('Edición', { exact: true })
  await expect(edition).toHaveValue('v1.1')
  await expect(page.getByText('elementos importados')).toBeVisible()

  const panel = await openBundlePanel(app)
  await panel.getByLabel(/Dejar que salgan/).check()
  await panel.getByLabel(/^Motivo/).fill('Lo pidió Pilar Bermúdez')
  await app.pick(
    () => panel.getByRole('button', { name: 'En una carpeta' }).click(),
    app.folder('out'),
  )
  await expect(panel.getByRole('alert')).toContainText('Pilar Bermúdez')
  await expectFinished(page, 'bundle-editions')
  await edition.selectOption('v1.0')
  await openBundlePanel(app)
  await expect(panel.getByLabel(/Dejar que salgan/)).toBeHidden()
  const cases = readdirSync(join(await exportBundle(app, panel), 'cases/v1.0'))
  expect(cases).toHaveLength(4)
  expect(cases).not.toContain('RO-FOUL-001.md')

  await openReleases(app)
  await expect(page.getByText('Un fallo crítico en un caso reservado')).toBeVisible()
  await expect(
    page.getByRole('listitem').filter({ hasText: /example-.* · RO-FOUL-001/ }),
  ).toBeVisible()
  await expectFinished(page, 'releases-held-out-fail')
})
