import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { filesHolding, goldSentences } from '../support/secrets'
import { PASSPHRASE } from './support/app'
import { expect, expectFinished, test } from './support/fixtures'
import { makeKey, openPreview, openReleases, sign, waiveAll } from './support/releases'

const EXAMPLE = resolve(import.meta.dirname, '../../cases')
const GOLD_TEXT = 'Cada hora de exposición añade un daño que ninguna limpieza repara'

test('the example is frozen, verified, and compared with its next edition', async ({ launch }) => {
  test.slow()
  const app = await launch()
  const { page } = app
  const out = app.folder('releases')
  await app.openExample()

  await openReleases(app, 'Justifications')
  await page.getByLabel('Case', { exact: true }).selectOption({ label: 'RO-OXID-001' })
  const approval = page.getByRole('article', { name: 'example-alpha · R01' }).getByRole('checkbox')
  await approval.click()
  await expect(approval).toBeChecked()

  await openReleases(app)
  const disputes = page.getByRole('listitem', { name: 'Disagreements settled' })
  await expect(disputes).toContainText('3 disagreements')
  await expect(app.button('Preview the release')).toBeDisabled()
  await waiveAll(app, GOLD_TEXT)
  await openPreview(app)
  await expect(page.getByText('from the gold of RO-OXID-001').first()).toBeVisible()
  await expect(app.button('Go on to sign')).toBeDisabled()
  await app.dismiss()

  for (const reason of await page.getByLabel(/^Reason/).all()) await reason.fill('Only an example')
  await disputes.getByRole('link', { name: 'Settle' }).click()
  await expect(page).toHaveURL(/grading\/disagreements/)
  await openReleases(app)
  await expect(disputes.getByRole('textbox')).toHaveValue('Only an example')
  await openPreview(app)
  await expect(page.getByText('One scoring shows its justifications')).toBeVisible()
  await expect(page.getByLabel('Content of the file')).toContainText('proves nothing')
  await page.getByLabel('File', { exact: true }).selectOption('index.html')
  await expect(page.getByLabel('Content of the file')).toContainText('Disqualified')
  await expectFinished(page, 'releases-preview-page')
  await sign(app, out)
  expect(readdirSync(out).sort()).toEqual(['keys.json', 'v1.0', 'v1.0.zip'])
  expect(filesHolding(join(out, 'v1.0/scoring'), goldSentences(EXAMPLE))).toEqual([])

  await page.getByRole('article').getByText('Advanced').click()
  await page.getByRole('link', { name: 'Verify or co-sign' }).click()
  await expect(page.getByText('signed with a test key, so it proves nothing')).toBeVisible()
  await openReleases(app, 'Published')
  await app.button('Start the next edition').click()
  await app.button(/^Start$/).click()
  await expect(page.getByText('v1.1 is open for editing')).toBeVisible()
  await openReleases(app)
  await expect(page.getByText('The cases and the rubric are the same')).toBeVisible()
  await waiveAll(app, 'Only an example')
  await openPreview(app)
  await sign(app, out)
  await expect(page.getByRole('row', { name: /example-alpha/ })).toContainText('Too close to call')
  await expectFinished(page, 'releases-compared')

  await openReleases(app, 'Verify')
  const verify = () => app.pick(() => app.button('Choose its folder').click(), join(out, 'v1.0'))
  await verify()
  await expect(page.getByText('signed with a test key, so it proves nothing')).toBeVisible()
  appendFileSync(join(out, 'v1.0/results/per_run.csv'), '\n')
  await app.button('Verify another').click()
  await verify()
  await expect(page.getByRole('listitem').filter({ hasText: 'per_run.csv' })).toContainText(
    'changed',
  )
})

test('a member signs; elsewhere a colleague trusts that key, co-signs, checks a proof and restores @long', async ({
  launch,
}) => {
  test.slow()
  const app = await launch({ locale: 'es-ES' })
  const [out, stick] = [app.folder('releases'), app.folder('stick')]
  await app.createWorkspace()
  const source = app.folder('source')
  cpSync(EXAMPLE, source, { recursive: true })
  const scorings = join(source, 'scoring/v1.0/example-alpha')
  const scoring = join(scorings, readdirSync(scorings).sort()[0])
  const quoting = `"justification": "Omite que ${GOLD_TEXT}. `
  writeFileSync(scoring, readFileSync(scoring, 'utf8').replace('"justification": "', quoting))
  await app.importFolders(source)
  await openReleases(app, 'Justificaciones')
  await expect(app.page.locator('mark')).toHaveText(GOLD_TEXT)
  await openReleases(app)
  await waiveAll(app, 'Es un ejemplo')
  await openPreview(app)
  await sign(app, out, { keyFolder: stick })
  await openReleases(app, 'Verificar')
  await app.pick(() => app.button('Elegir su zip').click(), join(out, 'v1.0.zip'))
  await expect(app.page.getByText('firmada con una clave de confianza')).toBeVisible()
  await openReleases(app, 'Claves y archivo')
  await app.pick(() => app.button('Escribir el archivo privado…').click(), stick)
  await expect(app.page.getByText(/osmark-PRIVATE/)).toBeVisible()
  await expectFinished(app.page, 'releases-keys')
  await openReleases(app, 'Publicadas')
  await app.page.getByRole('article').getByText('Avanzado').click()
  await app.button('Demostrar una referencia').click()
  await app.page.getByRole('dialog').getByLabel('Caso', { exact: true }).selectOption('RO-OXID-001')
  await expectFinished(app.page, 'releases-proof')
  await app.pick(() => app.button('Guardar la prueba…').click(), stick)
  await expect(app.page.getByText(/gold-proof/)).toBeVisible()

  const other = await launch()
  await other.createWorkspace()
  await openReleases(other, 'Verify')
  await other.pick(() => other.button('Choose its folder').click(), join(out, 'v1.0'))
  await expect(other.page.getByText('its key is not yet trusted')).toBeVisible()
  await expectFinished(other.page, 'releases-untrusted')
  await other.button('I have confirmed this fingerprint').click()
  await expect(other.page.getByText('signed by a trusted key')).toBeVisible()
  const proof = join(stick, 'v1.0-RO-OXID-001-gold-proof.json')
  await other.pick(() => other.button('Check the proof of a gold').click(), proof)
  await expect(other.page.getByText('This is the gold that RO-OXID-001 had')).toBeVisible()
  await expect(other.page.getByRole('row', { name: /^Accepted hypotheses/ }).first()).toBeVisible()
  await other.button('Co-sign').click()
  await makeKey(other, other.folder('stick'))
  const cosigning = other.page.getByRole('dialog', { name: 'Sign v1.0' })
  await expectFinished(other.page, 'releases-cosign')
  await cosigning.getByRole('button', { name: 'Co-sign' }).click()
  await expect(other.page.getByText('Trusted', { exact: true })).toHaveCount(2)
  expect(JSON.parse(readFileSync(join(out, 'v1.0/release.json'), 'utf8')).signatures).toHaveLength(
    2,
  )

  await openReleases(other, 'Keys and archive')
  for (const action of ['Stop trusting', 'Retire']) {
    await other.button(action).click()
    await other.page.getByRole('dialog').getByRole('button', { name: action }).click()
    await expect(other.page.getByRole('dialog')).toBeHidden()
  }
  await expect(other.page.getByRole('row')).toHaveText([/Whose/, /C01.*Retired/])
  await expect(other.button('Make my key')).toBeVisible()
  await other.button('Restore an archive').click()
  const archive = readdirSync(stick).find((name) => name.endsWith('.age'))
  await other.choosePath('The archive', join(stick, archive))
  await other.choosePath('Your copy of the key', join(stick, 'osmark-C01.key'))
  await other.page.getByLabel('Passphrase of your key').fill(PASSPHRASE)
  await expectFinished(other.page, 'releases-restore')
  await other.button(/^Restore$/).click()
  await expect(other.page.getByText('The archive was restored')).toBeVisible({ timeout: 60_000 })
  await openReleases(other, 'Published')
  await expect(other.page.getByRole('article', { name: 'v1.0' })).toContainText('Frozen')
})
