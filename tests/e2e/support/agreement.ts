import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

const EXPORT = /^(Report for the minutes|Informe para el acta)$/

/** Goes to the Panel screen's statistics, and waits until every figure is there. */
export async function openAgreement(app) {
  await app.goTo('Panel')
  await app.page.getByRole('radio', { name: /^(Statistics|Estadísticas)$/ }).check()
  await reportIsComplete(app)
}

export function reportIsComplete(app) {
  return expect(app.button(EXPORT)).toBeEnabled({ timeout: 90_000 })
}

/** Exports the report on screen in every format. Returns the folder that holds the files. */
export async function exportReport(app, { outside = false } = {}) {
  const folder = app.folder(`reports-${crypto.randomUUID()}`)
  await app.button(EXPORT).click()
  const dialog = app.page.getByRole('dialog', { name: EXPORT })
  for (const format of await dialog.locator('fieldset input').all()) await format.check()
  await dialog.getByLabel(/outside the committee|fuera del comité/).setChecked(outside)
  await app.pick(
    () => app.button(/Choose a folder and export|Elegir carpeta y exportar/).click(),
    folder,
  )
  await expect(dialog.getByText(/Written to|Escrito en/)).toBeVisible({ timeout: 90_000 })
  await app.dismiss()
  return join(folder, readdirSync(folder)[0])
}

export async function openRatingTable(app, file) {
  const chooser = app.page.waitForEvent('filechooser')
  await app.button(/^(Open a rating table|Abrir una tabla)$/).click()
  await (await chooser).setFiles(file)
}
