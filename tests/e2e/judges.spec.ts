import { startModelServer } from '../support/model-server'
import { expect, expectFinished, test } from './support/fixtures'
import {
  agreeToSend,
  describeModel,
  proposeRun,
  runFinishes,
  saveModel,
  startRun,
} from './support/judges'

let server
test.beforeEach(async () => (server = await startModelServer()))
test.afterEach(() => server.close())

test('the committee reads what would be sent, agrees, pauses and stress-tests, and an author gets help', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.openExample()
  const form = await describeModel(app, 'judge', {
    id: 'J04',
    address: server.endpoint.base_url,
    model: 'model-1',
    prices: ['2,5', '10'],
  })
  await form.getByLabel('Proveedor').selectOption('Mistral')
  await expect(form.getByLabel(/^Esfuerzo/).getByRole('option')).toHaveText([
    /propio/,
    'Ninguno',
    'Alto',
  ])
  await expectFinished(page, 'judges-model')
  await saveModel(form)

  const proposal = await proposeRun(app, 'J04', 'Calificar')
  await expect(proposal).toContainText('Irían las referencias de 5 casos')
  await expect(app.button('Empezar')).toBeDisabled()
  await expectFinished(page, 'judges-start')
  await app.button('Ver exactamente').click()
  await expect(page.getByRole('region', { name: /Ver exactamente/ })).toContainText(
    'accepted_main_hypotheses',
  )
  await expectFinished(page, 'judges-sent')
  expect(server.calls).toEqual([])
  await app.button(/El comité autoriza/).click()
  await expect(proposal).toContainText('lo autorizó R04')

  let release
  const held = new Promise((resolve) => (release = resolve))
  server.answer = ({ number }) =>
    number === 2 ? { content: 'No puedo.' } : number === 5 ? held : undefined
  await proposal.getByText('Si el servidor va lento').click()
  await proposal.getByLabel('Llamadas a la vez').fill('1')
  await startRun(proposal)
  const card = page.getByRole('region', { name: 'Calificación de J04' })
  await expect.poll(() => server.calls.length).toBe(5)
  await app.button('Pausar').click()
  await expect(card).toContainText('Terminando')
  release()
  await expect(card).toContainText('4 de 20 válidas')
  await app.button('Reanudar').click()
  await startRun(page.getByRole('dialog'))
  // 21 attempts of 4,000 tokens at 2.5 and 200 at 10 per million.
  await expect(await runFinishes(app, 'Calificación de J04')).toContainText(
    'coste 0,25, con 0,0120',
  )
  await app.button('1 intento fallido').click()
  await expect(page.getByRole('dialog')).toContainText('Se resolvió después')
  await expectFinished(page, 'judges-failures')
  await app.dismiss()

  const stress = await proposeRun(app, 'J04', 'Prueba de estrés')
  await stress.getByLabel(/gemelas/).fill('5')
  await startRun(stress)
  await runFinishes(app, 'Prueba de estrés de J04')
  await expectFinished(page, 'judges-runs')
  await app.button('Ver los resultados').click()
  await expect(page.getByRole('dialog')).toContainText(/Con una orden al juez\s*5/)
  await expectFinished(page, 'judges-stress')
  await app.dismiss()

  await app.goTo('Casos')
  await app.button('Pedir un borrador a un modelo').click()
  await page.getByLabel(/El error que ha visto/).fill('Limpian con lejía')
  await app.button('Redactar el borrador').click()
  await app.button('Probar las reglas con un juez').click()
  const automatic_fails = [{ rule: '6', quote: '', justification: 'La lejía es un oxidante.' }]
  server.answer = ({ good }) => ({ content: { ...good, automatic_fails } })
  await page.getByLabel(/Una recomendación que podría/).fill('Recircular lejía')
  await app.button('Preguntar al juez').click()
  await expect(page.getByRole('dialog')).toContainText(/Crítico: .*La lejía es un oxidante/)
  await app.dismiss()

  await app.goTo('Modelos')
  await page.getByText('Permisos y claves').click()
  await app.button('Retirar').click()
  await expect(page.getByText('Sin autorizar')).toBeVisible()
  await app.button('Autorizar…').click()
  await expect(page.getByRole('dialog')).toContainText('puede reenviar el texto a la nube')
  await expectFinished(page, 'judges-consent')
  await app.button(/El comité autoriza/).click()
  await expect(page.getByText('Autorizado por R04')).toBeVisible()
  await expectFinished(page, 'judges-servers')

  await app.button('Red de la empresa…').click()
  await page.getByLabel('Dirección del proxy').fill('127.0.0.1:8080')
  await expectFinished(page, 'judges-network')
  await saveModel(page.getByRole('dialog'))
  await app.button('Red de la empresa…').click()
  await expect(page.getByLabel('Dirección del proxy')).toHaveValue('http://127.0.0.1:8080')
})

test('Home says that a run has stopped by itself, until it is resumed @long', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.openExample()
  await saveModel(
    await describeModel(app, 'judge', {
      id: 'J04',
      address: server.endpoint.base_url,
      model: 'model-1',
    }),
  )
  const proposal = await proposeRun(app, 'J04', 'Calificar')
  server.answer = () => ({ status: 401 })
  await agreeToSend(app)
  await startRun(proposal)

  await app.goTo('Inicio')
  const task = page.getByRole('link', { name: /La ejecución de J04 se ha detenido/ })
  await expect(task).toBeVisible({ timeout: 30_000 })
  await expectFinished(page, 'home-run-stopped')
  await task.click()
  server.answer = () => undefined
  await app.goTo('Modelos')
  await page.getByText('Permisos y claves').click()
  await app.button('Retirar').click()
  await app.goTo('Panel')
  await page.getByRole('radio', { name: 'Jueces' }).click()
  await app.button('Reanudar').click()
  await expect(page.getByRole('dialog')).toContainText('Irían las referencias de 5 casos')
  await expectFinished(page, 'judges-resume-consent')
  await agreeToSend(app)
  await startRun(page.getByRole('dialog'))
  await runFinishes(app, 'Calificación de J04')
  await app.goTo('Inicio')
  await expect(task).toBeHidden({ timeout: 30_000 })
})

test('pressing Collect again asks for nothing, until a second run is chosen', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  await app.openExample()
  const model = { id: 'nuevo', address: server.endpoint.base_url, model: 'model-1' }
  await saveModel(await describeModel(app, 'subject', model))
  await startRun(await proposeRun(app, 'nuevo', 'Recoger'))
  await runFinishes(app, 'Respuestas de nuevo')
  const paid = server.calls.length

  const proposal = await proposeRun(app, 'nuevo', 'Recoger')
  await expect(proposal).toContainText('ya ha respondido a todos estos casos')
  await expect(app.button('Empezar')).toBeDisabled()
  await expectFinished(app.page, 'collect-again')
  await proposal.getByLabel('Preguntar también').check()
  await expect(proposal).toContainText('se paga de nuevo')
  await startRun(proposal)
  await expect.poll(() => server.calls.length).toBe(2 * paid)
})

test('a judge’s new run stands beside its earlier one, and the committee chooses which counts', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.openExample()
  const form = await describeModel(app, 'judge', {
    id: 'J04',
    address: server.endpoint.base_url,
    model: 'model-1',
  })
  await saveModel(form)
  const whole = await proposeRun(app, 'J04', 'Calificar')
  await agreeToSend(app)
  await startRun(whole)
  await runFinishes(app, 'Calificación de J04')

  await proposeRun(app, 'J04', /Editar/)
  await form.locator('summary').click()
  await form.getByRole('combobox', { name: /Esfuerzo/ }).selectOption('low')
  await saveModel(form)
  const trial = await proposeRun(app, 'J04', 'Calificar')
  await trial.getByLabel(/Solo un caso/).check()
  await expect(trial).toContainText('Esta es una ejecución nueva')
  await expectFinished(page, 'judges-new-run')
  await startRun(trial)

  const rows = page
    .getByRole('region', { name: 'Qué ejecución de J04 cuenta en v1.0' })
    .locator('tbody tr')
  await expect(rows).toHaveText([/4\s*Se conserva, no cuenta/, /20\s*Cuenta/])
  await expectFinished(page, 'judges-side-by-side')
  await app.button('Hacer que cuente').click()
  await expect(rows).toHaveText([/4\s*Cuenta/, /20\s*Se conserva, no cuenta/])
  await app.button('Deshacer la elección').click()
  await expect(rows.last()).toHaveText(/20\s*Cuenta/)
})
