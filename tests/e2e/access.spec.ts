import { join } from 'node:path'
import { RO_ANSWER, writeGradingFolder } from '../support/grading-folders'
import { callHost, PASSPHRASE } from './support/app'
import { expect, expectFinished, test } from './support/fixtures'

const NEW = 'la frase nueva de hoy'

test('the archive’s key says who restores it, and a reviewer is let in again @long', async ({
  launch,
}) => {
  const lost = await launch({ locale: 'es-ES' })
  await lost.createWorkspace()
  await lost.importFolders(writeGradingFolder(lost.folder('benchmark'), { answers: [RO_ANSWER] }))
  await lost.addMember({ id: 'R01', name: 'Rosa', roles: ['reviewer'] })
  const stick = lost.folder('usb')
  await callHost(lost, 'paths.pick', stick, 'folder')
  await callHost(lost, 'releases.makeKey', PASSPHRASE, stick)
  const archive = await callHost(lost, 'releases.saveArchive', stick)

  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.createWorkspace({ id: 'R01' })
  await page.evaluate(() => (location.hash = '#/releases/keys'))
  await app.button('Restaurar un archivo').click()
  await app.choosePath('El archivo privado', archive)
  await app.choosePath('Su copia de la clave', join(stick, 'osmark-C01.key'))
  await page.locator('[type=password]').fill(PASSPHRASE)
  await app.button(/^Restaurar$/).click()
  await page.getByLabel('Frase de paso de este espacio de trabajo').fill(PASSPHRASE)
  await expect(page.getByText(/Esta clave es de C01/)).toBeVisible()
  await expectFinished(page, 'restore-other-id')
  await app.button(/^Restaurar$/).click()
  await expect(page.getByText('Se ha restaurado el archivo')).toBeVisible({ timeout: 60_000 })

  await app.goTo('Equipo')
  await expect(page.getByRole('row', { name: /^C01/ })).toContainText('Usted')
  await expectFinished(page, 'team-keys')
  await app.button('Dar a R01 una frase de paso nueva').click()
  for (const field of await page.locator('[type=password]').all()) await field.fill(NEW)
  await expectFinished(page, 'give-passphrase')
  await app.button('Guardar').click()
  await expect(page.getByText('R01 ya puede desbloquear')).toBeVisible()
  await callHost(app, 'workspace.unlock', 'R01', NEW)
  await page.reload()
  await expect(app.button(/^R01/)).toBeVisible()
  await app.goTo('Copias')
  await app.button('Cambiar mi frase de paso').click()
  await expectFinished(page, 'change-passphrase')
})
