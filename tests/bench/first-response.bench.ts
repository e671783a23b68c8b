import { onTestFinished, test } from 'vitest'
import { driverOf, PASSPHRASE } from '#tests/e2e/support/app'
import { dropFiles, invite, saveWith, wordsOn } from '#tests/e2e/support/packets'
import { launchChromium } from '#tests/e2e/support/windows'
import { scratchFolder } from '#tests/support/benchmarks'

const WHY = 'No llega a la causa'

function countInput() {
  const counts = (window.counts = { steps: 0, characters: 0 })
  const isText = ({ target, key }) => key.length === 1 && target.matches('input, textarea')
  const onKey = (event) =>
    event.key === 'Control' || counts[isText(event) ? 'characters' : 'steps']++
  addEventListener('keydown', onKey, true)
  for (const type of ['mousedown', 'drop']) addEventListener(type, () => counts.steps++, true)
}

async function launch() {
  const home = scratchFolder()
  const window = await launchChromium(home, 'es-ES')
  onTestFinished(window.close)
  await window.page.addInitScript(countInput)
  await window.load()
  return driverOf(window, home)
}

async function gradeFirst({ page }) {
  const { keyboard } = page
  await page.getByRole('heading', { name: 'Lea el caso' }).waitFor()
  await keyboard.press('Enter')
  await keyboard.press('Enter')
  await page.locator('[data-response]').waitFor()
  for (let criterion = 0; criterion < 6; criterion++) await keyboard.type(`1${WHY}\n`)
  await keyboard.press('1')
  await keyboard.press('Control+Enter')
  await page.getByRole('heading', { name: /^(Respuesta 2 de|Lea el caso)/ }).waitFor()
  await page.locator('[data-sending]').waitFor({ state: 'detached' })
}

async function report(name, { page }, milliseconds) {
  const { steps, characters } = await page.evaluate('window.counts')
  const seconds = (milliseconds / 1000).toFixed(1)
  console.log(`${name}: ${steps} steps, ${characters} characters, ${seconds} s`)
}

test('from first launch to a graded response of the example', async () => {
  const start = performance.now()
  const app = await launch()
  await app.button('Abrir el ejemplo').click()
  await app.page.getByRole('link', { name: /por calificar/ }).click()
  await gradeFirst(app)
  await report('The example', app, performance.now() - start)
})

test('the same from an e-mailed invitation, less the committee’s part', async () => {
  const committee = await launch()
  await committee.openExample()
  const invitation = await invite(committee, { id: 'R09' })

  const start = performance.now()
  const app = await launch()
  const { page } = app
  await app.button('Abrir una invitación').waitFor()
  await dropFiles(app, invitation)
  await page.locator('input:focus').waitFor()
  await page.keyboard.type(PASSPHRASE)
  await page.keyboard.press('Tab')
  await page.keyboard.type(`${PASSPHRASE}\n`)
  await page.getByRole('checkbox').check()
  await app.button('Continuar').click()

  const pause = performance.now()
  await committee.button('Las seis palabras').click()
  await wordsOn(committee).first().waitFor()
  const words = await wordsOn(committee).allInnerTexts()
  await committee.dismiss()
  await committee.page.getByRole('link', { name: 'Asignar trabajo' }).click()
  await committee.button(/^Asignar \d/).click()
  const packet = await saveWith(committee, committee.button('Guardar el paquete'))
  const waited = performance.now() - pause

  await page.locator('input:focus').waitFor()
  await page.keyboard.type(`${words.join(' ')}\n`)
  // Chromium gives no drop to an element that was replaced under the drag.
  await page.getByRole('heading', { name: 'Del comité' }).waitFor()
  await dropFiles(app, packet)
  await page.getByRole('link', { name: 'Empezar a calificar' }).press('Enter')
  await gradeFirst(app)
  await report('An e-mailed packet', app, performance.now() - start - waited)
})
