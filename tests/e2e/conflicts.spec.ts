import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { startProgram } from '../support/kills/program'
import { syncFolders } from '../support/storage'
import { PASSPHRASE } from './support/app'
import { expect, expectFinished, test } from './support/fixtures'
import { openOwnExample } from './support/storage'

/** R04 changes a member, the rubric and a case, on a laptop that has its own copy of the folder. */
async function workApart(app, folder, name, pass) {
  const copy = join(app.folder(name), 'comité')
  cpSync(folder, copy, { recursive: true })
  const { open, call, stop } = await startProgram(app.folder(`${name}-home`))
  await open(copy, 'R04', PASSPHRASE)
  await call('members.add', { id: 'R09', name, roles: pass > 10 ? ['reviewer'] : ['author'] })
  const { header, changed } = await call('index.since', {})
  const { pack } = header.editions[0]
  const thresholds = { ...pack.thresholds, pass }
  await call('packs.adopt', { ...pack, id: 'ro-team', thresholds })
  const { key } = changed[0]
  const { revision: base, content } = await call('authoring.open', key)
  content.document.reporting_party = name
  await call('authoring.save', key, { base, content, confirmed: true })
  await stop('SIGKILL')
  return copy
}

test('what two laptops changed differently is announced, compared and settled', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page, home } = app
  const folder = join(home, 'comité')
  await openOwnExample(app, folder)
  const copies = [
    await workApart(app, folder, 'Ana', 11),
    await workApart(app, folder, 'Berto', 9.5),
  ]
  for (const copy of copies) syncFolders(copy, folder)

  await page.getByRole('link', { name: /2 cambios hechos en dos portátiles/ }).click()
  await expect(page.getByRole('row', { name: /Aprobado desde/ })).toContainText('9,5')
  await expectFinished(page, 'conflicts')
  for (const name of [/rúbrica/, 'Miembro R09']) {
    const card = page.getByRole('region', { name })
    await card.getByRole('button').first().click()
    await expect(card).toBeHidden()
  }
  await app.button('Comparar y elegir').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /izquierda/ })
    .click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.goTo('Conflictos')
  await expect(page.getByText('No hay conflictos')).toBeVisible()
})
