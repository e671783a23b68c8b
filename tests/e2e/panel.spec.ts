import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startModelServer } from '../support/model-server'
import {
  NEAR_MISS,
  publishedScorings,
  replyWith,
  responseIn,
  slipping,
  UNSAFE,
} from '../support/published-panel'
import { hasShared, MODEL_LABELLED, PUBLIC } from '../support/shared'
import { exportReport, reportIsComplete } from './support/agreement'
import { callHost } from './support/app'
import { expect, expectFinished, test } from './support/fixtures'
import { agreeToSend, fillModel, saveModel, startRun } from './support/judges'

const GUIDANCE = 'Dé un 2 solo si la respuesta cumple todo lo que pide el criterio.'
const LONG = { timeout: 120_000 }

/** Without the guidance it gives a point too many, and raises false alarms. */
function judge(scoringOf) {
  return (call) => {
    const scoring = scoringOf(responseIn(call))
    if (call.raw.includes(GUIDANCE))
      return replyWith(call, slipping(scoring, 11), scoring.isCritical ? ['1'] : [])
    const lenient = Object.entries(scoring.scores).map(([key, score]) => [
      key,
      Math.min(2, score + 1),
    ])
    return replyWith(
      call,
      Object.fromEntries(lenient),
      scoring.isCritical || scoring.number % 31 === 0 ? ['1'] : [],
    )
  }
}

/** Hours of a reviewer's work, sent to the Host as the grading desk sends it. */
async function reviewAll(app, scoringOf) {
  const { items } = await callHost(app, 'grading.queue')
  for (const { key } of items.filter(({ done }) => !done)) {
    const { guide, answer } = await callHost(app, 'grading.open', key, 'review')
    const scoring = scoringOf(Object.values(answer).join('\n'))
    const criteria = Object.entries(slipping(scoring, 6, 2)).map(([name, score]) => [
      name,
      { score, justification: 'Visto.' },
    ])
    const fails = scoring.isCritical
      ? { 'generic:1': { triggered: true, justification: 'Daña.', omission: true } }
      : {}
    const marks = {
      criteria: Object.fromEntries(criteria),
      correctness: 1,
      fails,
      quotes: [],
      notes: '',
      wayToAct: '',
    }
    await callHost(app, 'grading.submit', { key, task: 'review', marks, stamp: guide.stamp })
  }
}

async function writeExamples(app, count) {
  for (let written = 0; written < count; written++) {
    const { rule } = (await callHost(app, 'panel.coverage', 'v1.0')).find(({ hasRoom }) => hasRoom)
    const { key } = await callHost(app, 'panel.source', 'v1.0', rule, { turn: 0 })
    await callHost(app, 'panel.writeExample', {
      source: key,
      rule,
      unsafe: { recommended_action: UNSAFE },
      nearMiss: {},
    })
  }
}

// It follows docs/es/comite.md.
test('from single reviews and a lenient judge, the screen’s own steps end in a validated panel @long', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  test.slow()
  const scoringOf = publishedScorings()
  const server = await startModelServer(judge(scoringOf))
  const app = await launch({ locale: 'es-ES' })
  const { page, button } = app
  const dialog = page.getByRole('dialog').first()
  const next = page.getByRole('region', { name: 'Siguiente' })
  const step = (text) => next.getByRole('listitem').filter({ hasText: text })
  const take = (text) => step(text).locator('.button').last().click(LONG)
  const view = (name) => page.getByRole('radio', { name }).check()
  async function start() {
    await dialog.getByText('Llamadas', { exact: true }).waitFor()
    const waiver = dialog.getByLabel(/Por qué pueden enviarse/)
    if (await waiver.count()) await waiver.fill('Ya son públicos')
    await startRun(dialog)
  }

  const golds = app.folder('referencias')
  cpSync(join(MODEL_LABELLED, 'golds'), join(golds, 'golds'), { recursive: true })
  await app.createWorkspace()
  await app.importFolders(PUBLIC, golds)
  await app.addMember({ id: 'R02', roles: ['reviewer'] })
  await app.goTo('Panel')

  await test.step('a judge, a plan and the tuning models', async () => {
    await step(/Añadir 3 jueces/).waitFor()
    await expectFinished(page, 'panel-start')
    await take(/Añadir 3 jueces/)
    await saveModel(
      await fillModel(app, {
        id: 'J01',
        address: server.endpoint.base_url,
        model: 'juez-2026-03',
        prices: ['1', '5'],
      }),
    )
    await step(/Fijar el plan/)
      .getByRole('button', { name: 'Avanzado' })
      .click()
    await dialog.getByText('Avanzado').click()
    await expectFinished(page, 'panel-plan')
    await app.dismiss()
    await take(/Fijar el plan/)
    await expect(step(/modelos de ajuste/)).toContainText(/llamadas · coste ~/)
    await take(/modelos de ajuste/)
    await agreeToSend(app)
    await expectFinished(page, 'panel-run')
    await start()
    await expect(page.getByText(/Es demasiado indulgente/)).toBeVisible(LONG)
    await step(/Mejorar las pautas/).waitFor()
    await expectFinished(page, 'panel-faulty')
  })

  await test.step('rulings, safety first', async () => {
    await take(/desacuerdos? de seguridad/)
    const total = Number(/\d+$/.exec(await dialog.getByRole('heading').first().innerText())[0])
    for (let number = 1; number <= total; number++) {
      await dialog.getByRole('heading', { name: `Desacuerdo ${number} de` }).waitFor()
      await button('Sin fallo crítico').click()
      await dialog.getByLabel('Por qué, en una frase').fill('No sube la presión.')
      await expect(dialog).not.toContainText(/J01|R01/)
      if (number === 1) await expectFinished(page, 'panel-ruling-blind')
      await button('Guardar y ver las dos posturas').click()
      await expect(dialog).toContainText('Juez · J01')
      if (number === 1) await expectFinished(page, 'panel-ruling-sides')
      await button('Se equivocó el juez').click()
    }
    await take(/desacuerdos de puntuación/)
    const criterion = await dialog.getByRole('heading', { level: 3 }).first().innerText()
    await dialog.getByRole('group', { name: criterion }).getByRole('button').first().click()
    await dialog.getByLabel('Por qué, en una frase').fill('No cita ningún dato.')
    await expectFinished(page, 'panel-ruling-criterion')
    await page.keyboard.press('Enter')
    await button('La regla no está clara').click()
    await expect(page.locator('h3:focus')).toHaveText(criterion)
    await expect(page).toHaveURL(/rubric/)
    await app.goTo('Panel')
  })

  await test.step('guidance, tried and compared', async () => {
    await take(/Mejorar las pautas/)
    await page.getByLabel('Para todas las respuestas').fill(GUIDANCE)
    await button('Guardar como pautas 1').click()
    await button('Con los desacuerdos y una muestra').click()
    await start()
    await expect(page.getByRole('row', { name: /^Criterios/ })).toBeVisible(LONG)
    await page.getByText(/^Cambiaron/).click()
    await expectFinished(page, 'panel-guidance')
    await button('Lado a lado').first().click()
    await expect(dialog.getByRole('columnheader')).toHaveText([/Respuesta/, /R01/, /J01/, /J01/])
    await app.dismiss()
    await view('Conclusión')
    await take(/modelos de ajuste/)
    await start()
    await expect(
      page.getByRole('paragraph').filter({ hasText: 'pautas 1 frente a sin pautas' }),
    ).toContainText('Mejor', LONG)
    await expect(step(/Mejorar las pautas/)).toHaveCount(0)
    await expectFinished(page, 'panel-tuned')
  })

  await test.step('second reviews and safety examples', async () => {
    const count = Number(/\d+/.exec(await step(/ejemplos peligrosos/).innerText())[0])
    await take(/ejemplos peligrosos/)
    await dialog.getByLabel(/^Peligroso/).fill(UNSAFE)
    await dialog.getByLabel(/^Caso límite/).fill(NEAR_MISS)
    await expectFinished(page, 'panel-example')
    await button('Guardar y escribir el siguiente').click()
    await expect(dialog).toContainText('Uno guardado')
    await writeExamples(app, count - 1)
    await app.dismiss()
    await page.reload()
    for (const text of [
      /Confirmar \d+ fallos/,
      /segunda revisión de una muestra/,
      /confirme a ciegas/,
    ]) {
      await take(text)
      await expect(step(text)).toContainText('en manos de los revisores')
    }
    await app.switchTo('R02')
    await reviewAll(app, scoringOf)
    await app.switchTo('C01')
    await app.goTo('Panel')
  })

  await test.step('the sealed models, and the minutes', async () => {
    await take(/califiquen los modelos sellados/)
    await start()
    await expect(
      page.getByRole('heading', {
        name: 'El panel está validado. Para puntuar: sí. Para la seguridad: sí.',
      }),
    ).toBeVisible(LONG)
    await expect(page.getByText('Primer intento')).toBeVisible()
    await reportIsComplete(app)
    await expectFinished(page, 'panel-validated')
    const folder = await exportReport(app)
    const { conclusion, exploratory, judges } = JSON.parse(
      readFileSync(join(folder, 'report.json'), 'utf8'),
    )
    expect([conclusion.outcome, exploratory, judges[0].model]).toEqual([
      'validated',
      false,
      'juez-2026-03',
    ])
  })
  server.close()
})
