import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { PASSPHRASE } from './support/app'
import { box, openCase, saved, startCase } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'
import { openDraftElsewhere, openOwnExample } from './support/storage'

const CONTEXT = 'Contexto de la planta'

test('a vanished folder, a second laptop, a lock and a slip cost no text', async ({ launch }) => {
  const app = await launch({ locale: 'es-ES', keyboard: true })
  const { page, home } = app
  const field = box(app, CONTEXT)
  await openOwnExample(app, join(home, 'comité'))
  const id = await startCase(app)

  renameSync(join(home, 'comité'), join(home, 'desconectado'))
  await field.fill('Escrito sin carpeta')
  await expect(page.getByRole('alert').getByText('Sin guardar')).toBeVisible()
  await app.pick(() => app.button('Continuar en otra carpeta').click(), app.folder('nube'))
  await saved(app)

  const caseKey = page.url().split('/').at(-1)
  const typeThere = await openDraftElsewhere(app.folder('otro'), join(home, 'nube/comité'), caseKey)
  await field.fill('Escrito en la oficina')
  await saved(app)
  await typeThere('Escrito en la planta')
  await app.button('Comparar y elegir').click()
  await expect(page.getByRole('region', { name: 'Este portátil' })).toContainText('en la oficina')
  await expectFinished(page, 'rival-drafts')
  await page.getByRole('region', { name: 'Otro portátil' }).getByRole('button').click()
  await expect(field).toHaveValue('Escrito en la planta')

  await app.goTo('Copias')
  await app.pick(() => app.button('Elegir una carpeta').click(), app.folder('usb'))
  await expect(page.getByText(/^Copiado el/)).toBeVisible()

  // The laptop sleeps for an hour, before the last words are saved.
  await openCase(app, id)
  await field.fill('Borrado por error')
  await page.clock.setSystemTime(Date.now() + 3_600_000)
  await page.keyboard.press('Shift')
  await expect(page.getByText(/^Se ha bloqueado mientras no estaba/)).toBeVisible()
  await app.unlock('R04')
  await expect(field).toHaveValue('Borrado por error')

  await app.goTo('Copias')
  await app
    .button(/^Restaurar /)
    .first()
    .click()
  await expect(app.button('Volver al presente')).toBeVisible()
  await openCase(app, id)
  await expect(field).toHaveValue('Escrito en la planta')
  await app.button('Volver al presente').click()
  await app.unlock('R04')
  await expect(field).toHaveValue('Borrado por error')
})

test('the recovery key’s sheet comes back after a reload and after a crash @long', async ({
  launch,
}) => {
  let app = await launch({ locale: 'es-ES' })
  const shown = () => app.page.getByLabel('Clave de recuperación', { exact: true })
  const first = await app.createWorkspace()
  await app.goTo('Copias')
  await app.button('Sustituir la clave de recuperación').click()
  await app.page.locator('[type=password]').fill(PASSPHRASE)
  await app.page.keyboard.press('Enter')
  const second = await shown().innerText()
  expect(second).not.toBe(first)
  await app.page.reload()
  await expect(shown()).toHaveText(second)
  await expectFinished(app.page, 'recovery-key-again')
  await app.kill()

  app = await launch({ locale: 'es-ES', home: app.home })
  await app.page.getByLabel('Frase de paso', { exact: true }).fill(PASSPHRASE)
  await app.button('Desbloquear').click()
  await expect(shown()).toHaveText(second)
  await app.page.getByRole('checkbox').check()
  await app.button('Continuar').click()
  await expect(shown()).toBeHidden()
  await app.page.reload()
  await app.goTo('Copias')
  await expect(app.button('Sustituir la clave de recuperación')).toBeVisible()
})
