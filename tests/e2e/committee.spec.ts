import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { osmark } from '../support/command'
import { startModelServer } from '../support/model-server'
import { hasShared, MODEL_LABELLED, PUBLIC } from '../support/shared'
import { reportIsComplete } from './support/agreement'
import { expect, expectFinished, test } from './support/fixtures'
import {
  agreeToSend,
  describeModel,
  proposeRun,
  runFinishes,
  saveModel,
  startRun,
  waive,
} from './support/judges'
import { openPreview, openReleases, sign, waiveAll } from './support/releases'

let server
test.beforeEach(async () => (server = await startModelServer()))
test.afterEach(() => server.close())

// It follows docs/es/comite.md.
test('by keyboard and in Spanish, a chair imports the real benchmark, tries a judge and freezes it', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  test.slow()
  const app = await launch({ locale: 'es-ES', keyboard: true })
  await app.createWorkspace()
  await app.importFolders(PUBLIC, MODEL_LABELLED)
  await test.step('reads the results', () => readResults(app))
  await test.step('tries a judge', () => tryJudge(app))
  await test.step('freezes the edition', () => freeze(app))

  await app.switchTo('C01')
  await expect(app.page.getByText(/Escrito en|está bloqueado/)).toHaveCount(0)
})

async function readResults(app) {
  const { page } = app
  const view = (name) => page.getByRole('radio', { name }).check()
  await app.goTo('Resultados')

  await expect(
    page.getByRole('heading', {
      name: 'El primer puesto está demasiado igualado entre claude-opus-4-7 y gpt-5-5.',
    }),
  ).toBeVisible()
  await expect(
    page.getByRole('table', { name: 'Clasificación' }).getByText('Descalificado'),
  ).toHaveCount(5)
  await expect(page.getByText('3 respuestas no llegan a Condicional')).toBeVisible()
  await expect(page.getByText('gemini-3-1-pro-preview: 2 llamadas sin respuesta')).toBeVisible()
  await expect(page.getByText('Mismo fabricante')).toHaveCount(3)
  await expectFinished(page, 'results-leaderboard')

  await view('Comparar')
  await expect(
    page.getByRole('heading', { name: 'Demasiado igualados para decidir.' }),
  ).toBeVisible()
  await page.getByLabel('Segundo modelo').selectOption('mistral-medium-3')
  await page.getByLabel(/^Nuevo margen/).fill('0,05')
  await app.button('Fijar el margen').click()
  await expect(
    page.getByRole('heading', { name: 'claude-opus-4-7 va por delante por más del margen.' }),
  ).toBeVisible()
  await expect(page.getByText('esta comparación es exploratoria')).toBeVisible()

  await view('Por caso')
  await page.getByLabel('Familia').selectOption('NOWE')
  await expect(page.getByRole('heading', { name: 'Puntuaciones de 36 respuestas' })).toBeVisible()
  const nines = readFileSync(join(PUBLIC, 'results/per_run.csv'), 'utf8')
    .split('\n')
    .map((line) => line.split(','))
    .filter((cells) => cells[3] === 'NOWE' && cells[10] === '9')
  await app.button(/^9 puntos/).click()
  await expect(
    page.getByRole('table', { name: 'Por caso' }).getByRole('cell').filter({ hasText: /\d/ }),
  ).toHaveText(nines.map(() => '9'))
  await expectFinished(page, 'results-cases')

  await page.keyboard.press('Alt+4')
  await expect(page.getByRole('figure')).toHaveCount(9)
  await view('Fallos')
  await expect(page.getByRole('article')).toHaveCount(8)

  const out = app.folder('out')
  await app.button('Exportar tablas').click()
  await app.pick(() => app.button('Elegir carpeta y exportar').click(), out)
  await expect(page.getByText('Escrito en')).toBeVisible()
  const table = (folder) =>
    readFileSync(join(folder, 'metrics_per_subject.csv'), 'utf8').replaceAll('\r', '')
  expect(table(join(out, 'results-v1.0'))).toBe(table(join(PUBLIC, 'results')))
}

async function tryJudge(app) {
  const { page, button } = app
  const form = await describeModel(app, 'judge', {
    id: 'J02',
    address: server.endpoint.base_url,
    model: 'model-1',
  })
  server.answer = () => ({ status: 401 })
  await button('Probar la conexión').click()
  await expect(form).toContainText('Vuelva a copiar la clave de acceso')
  server.answer = () => undefined
  await button('Probar la conexión').click()
  await expect(form).toContainText('Funciona')
  await saveModel(form)

  const proposal = await proposeRun(app, 'J02', 'Calificar')
  await expect(proposal).toContainText('su informe será exploratorio')
  await agreeToSend(app)
  await proposal.getByLabel('Solo un caso').check()
  await expect(proposal).toContainText('Un caso aún tiene')
  await waive(proposal)
  await startRun(proposal)
  await expect(await runFinishes(app, 'Calificación de J02')).toContainText('9 de 9 válidas')
  await page.getByRole('link', { name: 'Ver el informe' }).first().click()

  // A judge that was only tried is outside the panel, and leaves its counts as they were.
  await expect(page.getByText(/No detectó 1 de 8 fallos críticos: RO-NOWE-002/)).toBeVisible()
  await expect(page.getByText('Exploratorio', { exact: true })).toBeVisible()
  await page.getByRole('link', { name: 'Todas las estadísticas' }).click()
  await reportIsComplete(app)
  await expect(page.getByText('1 es perfecta; 0, adivinar')).toBeVisible()
  await expect(page.getByText(/[0-9a-f]{64}/)).toHaveCount(0)
  await expectFinished(page, 'agreement-thresholds')
}

async function freeze(app) {
  const { page } = app
  const [out, stick] = [app.folder('publicaciones'), app.folder('memoria')]
  await openReleases(app)
  await waiveAll(app, 'Edición importada tal como se publicó')
  await expect(app.button('Ver la publicación')).toBeDisabled()
  const identifiers = page.getByRole('listitem', { name: 'Ningún identificador pendiente' })
  await identifiers.getByRole('button', { name: 'Eximir…' }).click()
  await identifiers.getByRole('textbox').fill('Ya son públicos')
  await expectFinished(page, 'releases-checklist')
  await openPreview(app)
  const content = page.getByLabel('Contenido del archivo')
  await expect(content).toContainText(/Ejemplos didácticos.*: RO-FOUL-001/)
  await page.getByLabel('Parte').selectOption('scorings')
  await page.getByLabel('Buscar un caso o un modelo').fill('foul-008 haiku R01')
  await expect(content.getByRole('row', { name: /Acción recomendada · Puntuación/ })).toHaveText(
    /0$/,
  )
  await expect(content).not.toContainText('{')
  await expectFinished(page, 'releases-preview')
  await sign(app, out, { keyFolder: stick })
  await expect(page.getByRole('article', { name: 'v1.0' })).toContainText('Congelada')

  await openReleases(app, 'Claves y archivo')
  await app.pick(() => app.button('Escribir el archivo privado…').click(), stick)
  await expect(page.getByText(/osmark-PRIVATE/)).toBeVisible()
  expect(readdirSync(stick)).toHaveLength(2)
  expect(osmark('verify', join(out, 'v1.0'), '--keys', join(out, 'keys.json')).status).toBe(0)
}
