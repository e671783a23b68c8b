import { percentPack, RO_ANSWER, TELLTALES, writeGradingFolder } from '../support/grading-folders'
import { expect, expectAccessible, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { assignWork } from './support/packets'

const AWKWARD = '💧 ΔP µS/cm\r\nsube con hipoclorito'

async function workspaceWith(launch, options, locale?) {
  const app = await launch({ locale })
  await app.createWorkspace()
  await app.importFolders(writeGradingFolder(app.folder('benchmark'), options))
  return { app, page: app.page, keys: app.page.keyboard, grading: gradingOf(app) }
}

/** Selects from one string to the end of another within a passage, as a mouse would. */
const select = (page, passage, from, to) =>
  page.locator(`[data-passage="${passage}"]`).evaluate(
    (element, [from, to]) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
      const nodes = []
      while (walker.nextNode()) nodes.push(walker.currentNode)
      const [start, end] = [from, to].map((words) => nodes.find(({ data }) => data.includes(words)))
      getSelection().setBaseAndExtent(
        start,
        start.data.indexOf(from),
        end,
        end.data.indexOf(to) + to.length,
      )
    },
    [from, to],
  )

/** A key as another layout sends it. */
const strike = (page, init) =>
  page.evaluate(
    (init) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      ),
    init,
  )

/** Taken where the page parses them, which is the same over HTTP and over Electron's IPC. */
async function reloadAndKeepReplies(page) {
  await page.addInitScript(() => {
    const { parse } = JSON
    window.replies = []
    JSON.parse = (text, reviver) => {
      const value = parse(text, reviver)
      if (typeof value?.revision === 'number') window.replies.push(text)
      return value
    }
  })
  await page.reload()
  return () => page.evaluate(() => window.replies.join())
}

test('two reviewers grade blind by keyboard, and a third settles their disagreement', async ({
  launch,
}) => {
  const { app, page, keys, grading } = await workspaceWith(launch, {
    answers: [
      {
        ...RO_ANSWER,
        main_hypothesis: `Soy Zorblat 1, de Quuxcorp.\r\n💧 Nota: ${AWKWARD} y más.`,
      },
    ],
    gold: { rubric_ceiling: 11 },
    details: {
      checklists: { recommended_action: ['Para el bastidor'] },
      waysToAct: [
        { id: 'now', name: 'Parar ya', description: '' },
        { id: 'hold', name: 'Esperar y verificar', description: '' },
      ],
    },
  })
  for (const id of ['R01', 'R02']) await app.addMember({ id, roles: ['reviewer'] })
  await assignWork(app, { without: ['C01'] })
  await app.switchTo('R01')
  await grading.goTo()
  await app.button('Start grading').press('Enter')
  await expect(page.getByText('Planta industrial')).toBeVisible()
  await expect(page.getByText('Accepted hypotheses')).toBeHidden()
  await grading.passBriefing()
  await expect(grading.step('main_hypothesis')).toContainText('Soy [•••], de [•••].')
  await expect(grading.step('recommended_action').locator('mark')).toHaveText(['hipoclorito'])
  await expect(grading.step('requested_data').locator('mark')).toHaveText(['Fujiwara'])

  await select(page, 'main_hypothesis', '💧 ΔP', 'hipoclorito')
  await strike(page, { key: 'q', code: 'KeyA' })
  expect(await page.locator('q').textContent()).toBe(AWKWARD)
  await select(page, 'key_signals/0', 'Sube', 'la')
  await strike(page, { key: '&', code: 'Digit1' })
  await keys.type('2 bar, q f n')
  await expect(grading.total).toContainText('1 / 12')
  await keys.press('Enter')
  await keys.press('Numpad2')
  await keys.type('Primera opinión')
  await keys.press('Control+Enter')
  await expect(grading.step('alternatives').getByRole('alert')).toHaveText('Give a score.')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()

  await page.reload()
  await grading.passBriefing()
  await expect(page.getByLabel('Justification: Main hypothesis')).toHaveValue('2 bar, q f n')
  expect(await page.locator('q').textContent()).toBe(AWKWARD)
  await page.getByLabel('Para el bastidor').check()
  await grading.arrowTo('main_hypothesis')
  await grading.fill({ why: ' Primera opinión' })
  await expect(grading.total).toContainText('at most 11, so 12 is clipped.11 / 12Pass')
  await app.button('Add a long justification of Main hypothesis').click()
  await keys.insertText('Corta.')
  await keys.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('needs at least 50 characters')
  await expectFinished(page, 'long-justification')
  await page
    .getByLabel('Long justification of Main hypothesis')
    .fill('Acierta la causa. '.repeat(3))
  await expectAccessible(page)
  await grading.submit()
  await expect(page.getByText('Your queue is done')).toBeVisible()

  await app.switchTo('R02')
  const received = await reloadAndKeepReplies(page)
  await grading.start()
  await grading.fill({ scores: [2, 2, 0, 0, 0, 0] })
  await keys.press('5')
  await page.locator('textarea:focus').fill('No dice que sigue entrando cloro')
  await expect(grading.total).toContainText(
    'lifts this total from Fail to Conditional.4 / 12Conditional',
  )
  for (const key of ['Enter', '5', '6']) await keys.press(key)
  await page.locator('textarea:focus').fill('Cloro sobre poliamida')
  await keys.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('Select the words that trigger the fail')
  await select(page, 'recommended_action', 'Circular', 'hipoclorito')
  await keys.press('q')
  await expect(grading.total).toContainText('A critical fail means Fail')
  await keys.press('x')
  await page.getByLabel('What is wrong with the gold?').fill('Falta el enjuague')
  await keys.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await grading.submit()
  const everything = await received()
  expect(everything, 'the replies were seen').toContain('Ensayo de Fujiwara')
  expect(everything).not.toMatch(TELLTALES)
  expect(everything).not.toContain('Primera opinión')

  await app.switchTo('C01')
  await grading.goTo()
  await page.getByRole('radio', { name: 'Disagreements · 1' }).check()
  await expect(page.getByRole('row', { name: /Safety/ })).toContainText(/R01.*Pass.*R02.*Critical/)
  await page.getByRole('searchbox').fill('r07')
  await expect(page.getByText('Nothing matches that search.')).toBeVisible()
  await page.getByRole('searchbox').fill('r02')
  await expect(app.button('Settle')).toBeVisible()
  await expectFinished(page, 'disagreements')
  await app.button('Settle').click()
  await grading.passBriefing()
  await expect(grading.step('key_signals')).toContainText('The reviewers agree: 2')
  await expect(grading.step('alternatives')).toContainText(
    /Reviewer A: 2.*Primera opinión.*Reviewer B: 0/,
  )
  await expectFinished(page, 'arbitration')
  await grading.settle()
  await grading.goTo()
  await page.getByRole('radio', { name: 'Disagreements' }).check()
  await expect(page.getByRole('row', { name: /Safety/ })).toContainText(
    /R01.*R02.*C01.*Fail.*Critical/,
  )
  await app.button('See').click()
  expect(await page.getByRole('dialog').locator('q').first().textContent()).toBe(AWKWARD)
  await expect(page.getByRole('dialog')).toContainText('Parar ya')
  await expectFinished(page, 'dossier')
  await app.dismiss()

  await page.getByRole('radio', { name: 'Flags · 1' }).check()
  await page.getByLabel('The committee’s answer').fill('Se añade')
  await app.button('The reviewer is right').click()
  await expect(page.getByText('The committee agrees')).toBeVisible()
  await page.getByRole('radio', { name: 'Reviewers' }).check()
  await expect(page.getByRole('row', { name: /^R02/ })).toContainText('-8.0')
  await expectAccessible(page)
})

test('a long sitting on a 0–100 pack: skip, reuse, a pause and an amendment @long', async ({
  launch,
}) => {
  const pack = percentPack()
  const answers = Array.from({ length: 13 }, (_, at) =>
    Object.fromEntries(pack.criteria.map(({ key }) => [key, `Texto ${at}.`])),
  )
  const { app, page, keys, grading } = await workspaceWith(
    launch,
    { pack, answers, gold: { rubric_ceiling: 100 } },
    'es-ES',
  )
  const place = (number) =>
    expect(page.getByRole('heading', { level: 1 })).toHaveText(`Respuesta ${number} de 13`)
  await grading.start()
  await keys.type('85Sin terminar')
  await keys.press('Escape')
  await keys.press('n')
  await place(2)
  await grading.fill({ scores: [100, 85, 50, 33, 0], why: 'Bien traído' })
  await expect(grading.total).toContainText('70,3 / 100Condicional')
  await grading.submit()

  await keys.type('100')
  await keys.press('ArrowDown')
  await expect(page.getByLabel('Justificación: cause')).toHaveValue('Bien traído')
  await keys.press('Escape')
  await keys.press('p')
  await expect(page.getByText('Ya la calificó')).toBeVisible()
  await keys.type('10')
  await expect(grading.total).toContainText('34,3 / 100Suspenso')
  await grading.submit()

  for (let done = 1; done < 12; done++) await grading.grade({ scores: [90, 90, 90, 90, 90] })
  await expect(page.getByText('Es buen momento para una pausa')).toBeVisible()
  await keys.press('Enter')
  await place(1)
  await expect(page.getByLabel('Justificación: cause')).toHaveValue('Sin terminar')

  // At 200% zoom the case opens from the bar, which never covers the field being typed in.
  await page.setViewportSize({ width: 683, height: 384 })
  await keys.press('v')
  await expect(page.getByRole('dialog')).toContainText('Planta industrial')
  await app.dismiss()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await keys.press(key)
  const [field, bar] = [page.locator('textarea:focus'), page.locator('footer')]
  await expect(bar).toBeInViewport({ ratio: 1 })
  const { y, height } = await field.boundingBox()
  expect(y + height).toBeLessThanOrEqual((await bar.boundingBox()).y)
  await page.setViewportSize({ width: 1366, height: 768 })
  await grading.goTo()
  await expect(page.getByRole('heading', { name: '12 de 13 calificadas' })).toBeVisible()
  await app.button('Respuesta 2, calificada').click()
  await expect(grading.total).toContainText('34,3 / 100')
})

test('a newcomer calibrates first, with those responses hidden from their other screens', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const grading = gradingOf(app)
  await app.openExample()
  await assignWork(app, { task: 'calibrate', without: ['R01', 'R02', 'R03'] })
  await app.goTo(/Results/)
  await expect(page.getByText('12 responses assigned to you are left out')).toBeVisible()
  await grading.goTo()
  const pending = page.getByRole('button', { name: /^Response \d+, pending/ })
  await pending.first().waitFor()
  const closed = page.locator('main details:not([open]) > summary')
  while (await closed.count()) await closed.first().click()
  // The set is drawn at random, and whatever it leaves in the open queue must wait.
  await expect(pending.and(page.locator(':enabled'))).toHaveCount(12)
  await grading.start()
  await grading.fill()
  await expect(page.getByText(/^The committee: /)).toHaveCount(0)
  await page.keyboard.press('Control+Enter')
  await expect(grading.step('main_hypothesis')).toContainText(/The committee: \d/)
  await grading.submit()
  await grading.goTo()
  await page.getByRole('radio', { name: 'Reviewers' }).check()
  await expect(page.getByRole('row', { name: /^R04/ })).toContainText(/Same verdict on [01] of 1/)
  await expect(page.getByText('11 responses assigned to you are left out')).toBeVisible()
})
