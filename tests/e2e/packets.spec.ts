import { readdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { hasShared } from '../support/shared'
import { approveCase, openCase, sendForReview, stateOf, writeCase } from './support/cases'
import { expect, expectAccessible, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import {
  acceptInvitation,
  assignWork,
  choosePassphrase,
  dropFiles,
  goToPackets,
  invite,
  joinTeam,
  MODELS,
  openPacket,
  rowOf,
  saveWith,
  tellWords,
  unscoredSample,
  wordsOn,
} from './support/packets'

test('a reviewer who is e-mailed a packet scores twenty responses by keyboard, and an arbiter changes the leaderboard', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  const committee = await launch({ keyboard: true })
  await committee.createWorkspace()
  await committee.importFolders(unscoredSample(committee.folder('sample')))

  const reviewer = await launch({ locale: 'es-ES', keyboard: true })
  const { page } = reviewer
  await dropFiles(reviewer, await invite(committee, { id: 'R02' }))
  await expect(page.getByLabel('Frase de paso', { exact: true })).toBeFocused()
  await expectFinished(page, 'join')
  await choosePassphrase(reviewer)
  await expectFinished(page, 'join-steps')
  await rowOf(committee, 'R02').getByRole('button', { name: 'The six words' }).click()
  await expect(wordsOn(committee)).toHaveCount(6)
  await expectFinished(committee.page, 'six-words')
  await committee.dismiss()
  await committee.page.getByRole('link', { name: 'Assign work' }).click()
  await committee.button('Assign 20 tasks').click()
  const packet = await saveWith(committee, committee.button('Save the packet'))

  const stick = committee.folder('stick')
  await committee.pick(() => committee.button('Save in another folder…').click(), stick)
  await expect(committee.page.getByRole('status').filter({ hasText: stick })).toBeVisible()
  expect(readdirSync(stick)).toEqual([basename(packet)])
  await committee.pick(() => committee.button('Save in another folder…').click(), dirname(packet))
  await expect(committee.page.getByRole('status').filter({ hasText: stick })).toBeHidden()

  // She opens it before the call. It waits, and opens once she has typed the words.
  await dropFiles(reviewer, packet)
  await expect(page.getByText(/se abrirá cuando tenga las seis palabras/)).toBeVisible()
  await expect(page.getByText(/por calificar/)).toHaveCount(0)
  await tellWords(committee, reviewer, 'R02')
  await expect(page.getByText('Del comité: 20 respuestas por calificar y 10 casos.')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Empezar a calificar' })).toBeFocused()
  await page.keyboard.press('Enter')

  const grading = gradingOf(reviewer)
  await grading.passBriefing()
  await expect(page.locator('body')).not.toContainText(/claude|gpt|anthropic|openai/i)
  await expectFinished(page, 'desk')
  await grading.grade({ fails: ['1'] })
  for (let done = 1; done < 20; done++) await grading.grade()
  await expect(page.getByText('Ha terminado su cola')).toBeVisible()
  await expect(page.getByText('Aún sin enviar: 20 calificaciones.')).toBeVisible()
  const answers = [await saveWith(reviewer, reviewer.button('Enviar y recibir'))]
  await reviewer.goTo('Inicio')
  await expect(page.getByRole('link', { name: /trabajo por devolver/ })).toBeHidden()

  // A second reviewer takes the first case alone, and double-clicks his packet on another day.
  const second = await launch({ keyboard: true })
  await joinTeam(committee, second, { id: 'R03' })
  await assignWork(committee, { without: ['C01'], most: 2 })
  await second.doubleClick(await saveWith(committee, committee.button('Save the packet')))
  if (second.page.url().startsWith('http')) {
    await expect(second.page.getByText(/will open once you unlock/)).toBeVisible()
    await second.unlock('R03')
  }
  await second.page.getByRole('link', { name: 'Start grading' }).click()
  for (let done = 0; done < 2; done++) await gradingOf(second).grade()
  await second.page.keyboard.press('p')
  await second.page.getByLabel(/^Notes for the committee/).fill('On second thoughts')
  await second.goTo('Home')
  await second.page.getByRole('link', { name: /work to send back/ }).click()
  await expect(second.button('Save my packet')).toBeVisible()
  await expect(second.page.getByText('1 amendment typed but not submitted')).toBeVisible()
  await expectFinished(second.page, 'send-back-amendment')
  answers.push(await saveWith(second, second.button('Send and receive')))

  await openPacket(committee, ...answers, packet)
  await expect(committee.page.locator('[data-receipt]')).toContainText([
    'From R02: 20 scorings.',
    'From R03: 2 scorings.',
    'This file is for R02',
  ])
  await expectFinished(committee.page, 'receipts')

  const leaderboard = committee.page.getByRole('table', { name: 'Leaderboard' })
  await committee.goTo('Results')
  await expect(leaderboard.getByText('Disqualified')).toHaveCount(1)
  await expect(committee.page.getByText(/provisional/i).first()).toBeVisible()

  await assignWork(committee, { task: 'arbitrate' })
  const arbiter = gradingOf(committee)
  await arbiter.start()
  await arbiter.settle({ uphold: false })

  await committee.goTo('Results')
  for (const model of MODELS) await expect(leaderboard.getByText(model).first()).toBeVisible()
  await expect(leaderboard.getByText('Disqualified')).toHaveCount(0)
  await expect(committee.page.getByText(/provisional/i)).toHaveCount(0)
})

test('a remote author’s case is approved through an exchange folder, with no file in hand @long', async ({
  launch,
}) => {
  const committee = await launch({ locale: 'es-ES' })
  const author = await launch({ locale: 'es-ES' })
  await committee.createWorkspace()
  await acceptInvitation(author, await invite(committee, { id: 'R05', roles: ['author'] }))
  await expectAccessible(author.page)
  const shared = committee.folder('shared')
  await author.page.getByText('Sin correo, o en otro portátil').click()
  for (const app of [author, committee]) {
    await app.pick(() => app.button('Elegir la carpeta').click(), shared)
    await expect(app.page.getByText('Última comprobación')).toBeVisible()
  }
  await tellWords(committee, author, 'R05')

  const id = await writeCase(author, { gold: 'Biopelícula en los elementos de cabeza.' })
  await sendForReview(author)
  // Nobody presses anything: each laptop looks at the folder by itself.
  await expect(rowOf(committee, 'R05')).toContainText('1 caso', { timeout: 90_000 })
  await approveCase(committee, id)
  await goToPackets(committee)
  await committee.button('Comprobar ahora').click()
  await goToPackets(author)
  await expect(author.page.getByText('Del comité: 1 paso en la revisión de un caso.')).toBeVisible({
    timeout: 90_000,
  })
  await openCase(author, id)
  await expect(stateOf(author)).toHaveText(/Aprobado/)
})

test('a remote member of the committee reviews blind, and then sees the results on their own laptop', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  const committee = await launch({ locale: 'es-ES' })
  const member = await launch({ locale: 'es-ES' })
  const { page } = member
  await committee.createWorkspace()
  await committee.importFolders(unscoredSample(committee.folder('sample')))
  await joinTeam(committee, member, { id: 'C02', roles: ['reviewer', 'committee'] })
  await assignWork(committee, { most: 1 })
  await goToPackets(committee)
  await expectFinished(committee.page, 'packets-invited')
  const send = () =>
    saveWith(committee, rowOf(committee, 'C02').getByRole('button', { name: 'Guardar el paquete' }))
  await openPacket(member, await send())
  await expectFinished(page, 'member-of-committee')
  await gradingOf(member).start()
  await expect(page.locator('body')).not.toContainText(/claude|gpt|a la vista/i)
  await gradingOf(member).grade()

  await member.goTo('Resultados')
  await expect(page.getByText(/20 respuestas nuevas no se muestran/)).toBeVisible()
  await expectFinished(page, 'withheld')
  await member.button('Mirar…').click()
  await expectFinished(page, 'look')
  await member.button(/^Mirar y renunciar/).click()
  await goToPackets(member)
  await openPacket(committee, await saveWith(member, member.button('Enviar y recibir')))
  await openPacket(member, await send())
  await member.goTo('Modelos')
  for (const model of MODELS) await expect(page.getByRole('link', { name: model })).toBeVisible()
})
