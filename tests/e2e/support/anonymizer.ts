import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { openReleases } from './releases'

export async function addGlossaryName(app, name, ...otherNames) {
  await app.goTo(/Cases|Casos/)
  await app.page.getByRole('link', { name: /^(Glossary|Glosario)$/ }).click()
  await app.button(/^(Add a name|Añadir un nombre)$/).click()
  const dialog = app.page.getByRole('dialog')
  await dialog.getByLabel(/^(Name|Nombre)$/).fill(name)
  await dialog.getByLabel(/^(Other names|Otros nombres)$/).fill(otherNames.join('\n'))
  await dialog.getByRole('button', { name: /^(Add|Añadir)$/ }).click()
  await expect(dialog).toBeHidden()
}

export async function openBundlePanel(app) {
  await openReleases(app, /Case bundle|Lote de casos/)
  return app.page.getByRole('region', { name: /case bundle|Lote de casos/ })
}

/** Exports the bundle as the open panel has it, and returns the bundle's folder. */
export async function exportBundle(app, panel, folder = app.folder('bundle')) {
  await app.pick(
    () => panel.getByRole('button', { name: /As a folder|En una carpeta/ }).click(),
    folder,
  )
  await expect(panel.getByRole('status')).toContainText(folder)
  return join(folder, readdirSync(folder)[0])
}
