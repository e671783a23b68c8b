import { join } from 'node:path'
import { startModelServer } from '../support/model-server'
import { hasShared, PROMPT, PUBLIC, shared } from '../support/shared'
import { expect, expectFinished, test } from './support/fixtures'
import {
  describeModel,
  proposeRun,
  runFinishes,
  saveModel,
  startRun,
  waive,
} from './support/judges'

test.skip(!hasShared, 'skipped: it needs the shared data')

test('the published benchmark asks for its prompt, and a new model answers it twice', async ({
  launch,
}) => {
  const server = await startModelServer()
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  await app.createWorkspace()
  await app.importFolders(PUBLIC)
  await saveModel(
    await describeModel(app, 'subject', {
      id: 'nuevo',
      address: server.endpoint.base_url,
      model: 'model-1',
    }),
  )
  const proposal = await proposeRun(app, 'nuevo', 'Recoger')
  await expect(app.button('Empezar')).toBeDisabled()
  await expectFinished(page, 'prompt-missing')
  await app.button('Añadir el enunciado').click()
  const file = join(PROMPT, 'system/prompts/v1.0/prompt_template.md')
  await app.pick(() => app.button('Cargar de un archivo…').click(), file)
  const form = page.getByRole('dialog', { name: 'Enunciado de v1.0' })
  await expect(form.getByLabel('Instrucciones')).toHaveValue(/^You are a senior/)
  await expectFinished(page, 'prompt-form')
  await saveModel(form)

  await proposal.getByText('Preguntar más de una vez').click()
  await proposal.getByLabel('Ejecuciones por caso').fill('2')
  await waive(proposal)
  await expect(proposal).toContainText('62')
  await expectFinished(page, 'prompt-collect')
  await startRun(proposal)
  await expect.poll(() => server.calls.length, { timeout: 60_000 }).toBe(62)
  await runFinishes(app, 'Respuestas de nuevo')
  server.close()
  expect(server.calls[0].body.messages[1].content).toMatch(/^Case RO-FOUL-00\d\n/)

  await app.goTo('Archivos')
  await page.getByRole('radio', { name: 'Respuestas de una tabla' }).check({ force: true })
  await app.pick(
    () => app.button('Elegir un archivo').click(),
    shared('failing/responses/inspect-shape.json'),
  )
  await page.getByLabel('Modelo', { exact: true }).fill('enviado')
  await expect(app.button('Importar 3 respuestas')).toBeVisible()
  await expectFinished(page, 'responses-log')

  await app.goTo('Rúbrica')
  await expectFinished(page, 'prompt-card')
  await app.button('Leer el enunciado').click()
  await expect(form.getByLabel('Instrucciones')).not.toBeEditable()
})
