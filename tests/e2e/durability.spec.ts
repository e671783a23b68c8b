import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesHolding } from '../support/secrets'
import { box, openCase, saved, startCase, writeCase } from './support/cases'
import { expect, test } from './support/fixtures'
import { gradingOf } from './support/grading'

const GOLD = 'Biopelícula madura en los espaciadores de la primera etapa'
const HOST_GONE = /ERR_CONNECTION|ERR_SOCKET_NOT_CONNECTED|ERR_EMPTY_RESPONSE|status of 401/

test('a kill and a deleted profile lose neither what was saved nor what was typed 2 s before', async ({
  launch,
}) => {
  const first = await launch({ tolerate: HOST_GONE })
  const { home } = first
  await first.openExample()
  const grading = gradingOf(first)
  await grading.start()
  await grading.grade()

  const id = await writeCase(first, { gold: GOLD })
  await box(first, 'Reported by').pressSequentially(' de noche', { delay: 30 })
  await first.page.waitForTimeout(2000)
  await first.kill()
  expect(filesHolding(home, [GOLD])).toEqual([])
  for (const profile of ['browser', 'electron'])
    rmSync(join(home, '.osmark', profile), { recursive: true, force: true })

  const app = await launch({ home })
  await app.unlock('R04')
  await expect(app.page.getByRole('link', { name: /to grade/ })).toHaveText('5 responses to grade')
  await openCase(app, id)
  await expect(box(app, /^Hypothesis 1$/)).toHaveValue(GOLD)
  await expect(box(app, 'Reported by')).toHaveValue(/de noche/)
})

test('with the Host gone the page says so, keeps the text, and saves it on its return', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES', tolerate: HOST_GONE })
  test.skip(!app.killHost, 'Under Electron the Host and the window end together')
  await app.openExample()
  const id = await startCase(app)
  await saved(app)

  await app.killHost()
  await box(app, 'Contexto de la planta').fill('Escrito sin conexión')
  await expect(app.page.getByRole('alert').getByText('Sin guardar')).toBeVisible()

  await app.restartHost()
  await app.unlock('R04')
  await expect(app.page.getByText('Sin guardar')).toHaveCount(0)
  await app.page.reload()
  await openCase(app, id)
  await expect(box(app, 'Contexto de la planta')).toHaveValue('Escrito sin conexión')
})
