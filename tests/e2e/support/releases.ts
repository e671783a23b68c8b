import { expect } from '@playwright/test'
import { PASSPHRASE } from './app'

export async function openReleases(app, tab) {
  await app.goTo(/^(Publish|Publicar)/)
  if (!tab) return
  const choose = (name) => app.page.getByRole('radio', { name }).click()
  if (/^(Keys|Claves|Verif|Justif)/.test(tab)) await choose(/Advanced|Avanzado/)
  await choose(tab)
}

/** In a workspace with passphrases. The example makes its test keys by itself. */
export async function makeKey(app, folder) {
  await app.button(/^(Make my key|Crear mi clave)$/).click()
  const dialog = app.page.getByRole('dialog', { name: /Make my key|Crear mi clave/ })
  for (const field of await dialog.locator('input[type=password]').all())
    await field.fill(PASSPHRASE)
  await app.choosePath(/your copy|su copia/, folder)
  await dialog.getByRole('button', { name: /^(Make my key|Crear mi clave)$/ }).click()
  await expect(dialog).toBeHidden({ timeout: 60_000 })
}

export async function waiveAll(app, reason) {
  await app.button(/^(Waive all|Eximir todos)…$/).click({ timeout: 60_000 })
  await app.page.getByRole('dialog').getByRole('textbox').fill(reason)
  await app.button(/^(Waive|Eximir)$/).click()
}

export async function openPreview(app) {
  await app.button(/Preview the release|Ver la publicación/).click()
  await expect(app.page.getByRole('dialog')).toBeVisible({ timeout: 60_000 })
}

/** From the open preview to the Published tab. With `keyFolder`, it makes a key on the way. */
export async function sign(app, folder, { keyFolder } = {}) {
  await app.button(/Go on to sign|Continuar y firmar/).click()
  await app.choosePath(/Folder of releases|Carpeta de publicaciones/, folder)
  if (keyFolder) await makeKey(app, keyFolder)
  await app.button(/Sign and write|Firmar y escribir/).click()
  await expect(app.page.getByRole('article').first()).toBeVisible({ timeout: 60_000 })
}
