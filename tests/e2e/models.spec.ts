import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasShared, MODEL_LABELLED, PUBLIC } from '../support/shared'
import { callHost, PASSPHRASE } from './support/app'
import { expect, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { openPreview, openReleases, sign, waiveAll } from './support/releases'
import { settled } from './support/tour'

const SUBJECT = 'claude-opus-4-6'
const LONG = { timeout: 90_000 }

/** The rest of a reviewer's queue, sent to the Host as the grading desk sends it. */
async function reviewRest(app) {
  for (const { key, done } of (await callHost(app, 'grading.queue')).items) {
    if (done) continue
    const { guide } = await callHost(app, 'grading.open', key, 'review')
    const { criteria } = JSON.parse(readFileSync('rubrics/ro-v1/pack.json', 'utf8'))
    const scores = criteria.map(({ key }) => [key, { score: 2, justification: 'Visto.' }])
    const marks = {
      criteria: Object.fromEntries(scores),
      correctness: 1,
      fails: {},
      quotes: [],
      notes: '',
      wayToAct: '',
    }
    await callHost(app, 'grading.submit', { key, task: 'review', marks, stamp: guide.stamp })
  }
}

test('a model that the panel scored is audited, published, appealed and withdrawn', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  test.slow()
  const app = await launch({ locale: 'es-ES' })
  const { page, button } = app
  const dialog = page.getByRole('dialog').first()
  const [benchmark, releases, site, reports] = ['datos', 'publicaciones', 'web', 'informes'].map(
    app.folder,
  )
  async function openModel() {
    await app.goTo('Modelos')
    // The list is shown as it last was, and may be put in a new order under the pointer.
    await page.getByRole('link', { name: SUBJECT }).waitFor()
    await settled(page)
    await page.getByRole('link', { name: SUBJECT }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(SUBJECT)
    await page.getByRole('heading', { name: 'Lo publicado' }).waitFor()
  }
  cpSync(PUBLIC, benchmark, {
    recursive: true,
    filter: (path) => !path.includes(join('scoring', 'v1.0', SUBJECT)),
  })
  await app.createWorkspace()
  await app.importFolders(benchmark, MODEL_LABELLED)
  await app.addMember({ id: 'R02', roles: ['reviewer'] })

  await test.step('the audit and the safety check', async () => {
    await app.goTo('Modelos')
    await expect(page.getByText(/31 respuestas nuevas no se muestran/)).toBeVisible()
    await expect(page.getByRole('row', { name: SUBJECT })).toHaveCount(0)
    await button('Mirar…').click()
    await button(/^Mirar y renunciar/).click()
    await expect(page.getByRole('row', { name: SUBJECT })).toContainText('Auditar al panel')
    await expectFinished(page, 'models')
    await openModel()
    await page.getByLabel('Presentado el').fill('2026-03-06')
    await page.getByLabel('Casos que sortear').first().focus()
    await expect(page.getByText(/vence en diez días laborables: el 20/)).toBeVisible()
    await expectFinished(page, 'model-audit')
    await button('Sortear y asignar').click()
    await expect(page.getByText(/están en manos de los revisores/)).toBeVisible()
    await app.switchTo('R02')
    const grading = gradingOf(app)
    await grading.start()
    await expect(page.locator('body')).not.toContainText(SUBJECT)
    await grading.grade()
    await reviewRest(app)
    await app.switchTo('C01')
    await openModel()
    await button('Comprobarlas').click()
    await button('No incumple ninguna').waitFor()
    await expectFinished(page, 'model-safety')
    const title = dialog.getByRole('heading').first()
    for (let left = Number(/\d+/.exec(await title.innerText())[0]); left; left--) {
      await expect(title).toContainText(left > 1 ? `quedan ${left} ` : 'queda una')
      await button('No incumple ninguna').click()
    }
    await expect(page.getByText('No queda ninguna respuesta por comprobar.')).toBeVisible()
    await app.goTo('Resultados')
    await expect(page.getByRole('row', { name: SUBJECT }).first()).toContainText(/auditado/)
    await expectFinished(page, 'results-audited')
    await page.getByRole('radio', { name: 'Coste y esfuerzo' }).check()
    await expectFinished(page, 'results-cost')
  })

  await test.step('its row', async () => {
    await openModel()
    await page.getByRole('main').getByRole('link', { name: 'Publicar', exact: true }).click()
    await waiveAll(app, 'Una prueba')
    const identifiers = page.getByRole('listitem', { name: 'Ningún identificador pendiente' })
    await identifiers.getByRole('button', { name: 'Eximir…' }).click()
    await identifiers.getByRole('textbox').fill('Ya son públicos')
    await openPreview(app)
    await sign(app, releases, { keyFolder: app.folder('clave') })
    await openModel()
    await expect(page.getByText('Estas cifras están publicadas.')).toBeVisible()
  })

  await test.step('a report, an appeal and a note', async () => {
    await app.pick(() => button('Informe privado…').click(), reports)
    await expect
      .poll(() => readdirSync(reports).filter((name) => name[0] !== '.'), LONG)
      .toHaveLength(1)
    await button('Registrar un recurso…').click()
    await dialog.getByLabel('Caso').selectOption({ index: 1 })
    await dialog.getByLabel('Motivos del proveedor').fill('La respuesta sí da la causa.')
    await expectFinished(page, 'model-appeal')
    await button('Guardar').click()
    await expect(page.getByText('La respuesta sí da la causa.')).toBeVisible()
    await button('Añadir una nota…').click()
    await dialog.getByLabel('La fila queda').selectOption('withdrawn')
    await dialog.getByLabel('Motivo, para el público').fill('Su fabricante lo retira.')
    await expect(dialog.getByTitle(releases)).toBeVisible()
    await dialog.getByLabel('Frase de paso de su clave').fill(PASSPHRASE)
    await expectFinished(page, 'model-note')
    await button('Firmar la nota').click()
    await expect(dialog).toBeHidden(LONG)
    await expect(page.getByText('Su fabricante lo retira.')).toBeVisible()
    await expectFinished(page, 'model-published')
  })

  await test.step('the website', async () => {
    await openReleases(app, 'Publicadas')
    await button('Generar la web…').click()
    await dialog.getByLabel('Nombre del comité').fill('Comité de ejemplo')
    await app.choosePath('Carpeta de las publicaciones', releases)
    await app.choosePath('Carpeta para la web', site)
    await expectFinished(page, 'site-dialog')
    await button('Generarla').click()
    await expect(dialog).toBeHidden(LONG)
    expect(readFileSync(join(site, 'index.html'), 'utf8')).toContain('Su fabricante lo retira.')
    if (process.env.OSMARK_SHOTS)
      for (const folder of [site, reports])
        cpSync(folder, join(process.env.OSMARK_SHOTS, 'out'), { recursive: true })
  })
})
