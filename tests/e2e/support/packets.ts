import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { MODEL_LABELLED, PUBLIC } from '../../support/shared'
import { PASSPHRASE } from './app'

// Steps between the committee's laptop and a member's, in either language.

const OPEN = /^(Open (a packet|packets|an invitation)|Abrir (un paquete|paquetes|una invitación))/
const WORDS = /^(The six words|Las seis palabras)$/

/** A remote member has it in the rail, and the committee under Team. */
export async function goToPackets(app) {
  const own = app.page
    .getByRole('navigation')
    .getByRole('link', { name: /Send and receive|Enviar y recibir/ })
  const team = app.page.getByRole('navigation').getByRole('link', { name: /Team|Equipo/ })
  await own.or(team).first().click()
  await own.or(app.page.getByRole('radio', { name: /Packets|Paquetes/ })).click()
}
export const rowOf = (app, id) => app.page.getByRole('row').filter({ hasText: id })
export const wordsOn = (app) => app.page.getByRole('group', { name: WORDS }).getByRole('listitem')

/** Presses a button that saves one file, and returns the file. Only a laptop's first asks where. */
export async function saveWith(app, button) {
  const isFirst = !existsSync(join(app.home, 'mail'))
  const folder = app.folder('mail')
  const before = readdirSync(folder)
  await (isFirst ? app.pick(() => button.click(), folder) : button.click())
  const added = () => readdirSync(folder).find((name) => name[0] !== '.' && !before.includes(name))
  await expect.poll(added).toBeDefined()
  const file = join(folder, added())
  await expect(app.page.getByRole('status').filter({ hasText: file })).toBeVisible()
  return file
}

/** Answers the system's file dialog, from the first screen or from Packets. */
async function choosePackets(app, ...files) {
  const asked = app.page.waitForEvent('filechooser')
  await app.button(OPEN).click()
  await (await asked).setFiles(files)
}

export async function openPacket(app, ...files) {
  await goToPackets(app)
  await choosePackets(app, ...files)
  await expect(app.page.locator('[data-receipt]')).toHaveCount(files.length)
}

/** Lets files fall on the window, as when they are dragged from an e-mail. */
export async function dropFiles({ page }, ...files) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
  await session.detach()
}

/** Returns the invitation. */
export async function invite(committee, { id, name = `Member ${id}`, roles = ['reviewer'] }) {
  await committee.goTo(/Team|Equipo/)
  await committee.button(/^(Invite a remote member|Invitar a un miembro remoto)$/).click()
  const dialog = committee.page.getByRole('dialog')
  await dialog.getByLabel(/^(Name|Nombre)$/).fill(name)
  await dialog.getByLabel(/^(Id|Identificador)$/).fill(id)
  for (const role of ['author', 'reviewer', 'committee'])
    await dialog.locator(`input[value=${role}]`).setChecked(roles.includes(role))
  return saveWith(committee, dialog.getByRole('button', { name: /invitation|invitación/ }))
}

export async function acceptInvitation(app, invitation) {
  await choosePackets(app, invitation)
  await choosePassphrase(app)
}

/** From an opened invitation to the six words. */
export async function choosePassphrase(app) {
  const { page } = app
  await page.getByLabel(/^(Passphrase|Frase de paso)$/).fill(PASSPHRASE)
  await page.getByLabel(/^(Repeat it|Repítala)$/).fill(PASSPHRASE)
  await app.button(/^(Join|Unirse)/).click()
  await page.getByRole('checkbox').check()
  await app.button(/^(Continue|Continuar)$/).click()
  await expect(page.getByLabel(WORDS)).toBeVisible()
}

/** The phone call. */
export async function tellWords(committee, app, id) {
  await goToPackets(committee)
  await rowOf(committee, id).getByRole('button', { name: WORDS }).click()
  await expect(wordsOn(committee)).toHaveCount(6)
  await app.page.getByLabel(WORDS).fill((await wordsOn(committee).allInnerTexts()).join(' '))
  await committee.dismiss()
  await app.button(/^(Finish joining|Terminar de unirse)$/).click()
  await expect(app.page.getByLabel(WORDS)).toBeHidden()
}

export async function joinTeam(committee, app, member) {
  await acceptInvitation(app, await invite(committee, member))
  await tellWords(committee, app, member.id)
}

export async function assignWork(committee, { task = 'review', without = [], most = 0 } = {}) {
  const { page } = committee
  await committee.goTo(/Team|Equipo/)
  await page.getByRole('radio', { name: /^(Assignments|Asignaciones)$/ }).check()
  await page.getByLabel(/^(Task|Tarea)$/).selectOption(task)
  for (const id of without) await page.getByRole('checkbox', { name: id }).uncheck()
  if (most) await page.getByLabel(/^(At most, each|Máximo por persona)$/).fill(String(most))
  await committee.button(/^(Assign|Asignar) \d/).click()
  await expect(page.getByText(/tasks? assigned|tareas? asignadas?/).last()).toBeVisible()
}

export const MODELS = ['claude-opus-4-7', 'gpt-5-5']

/** Ten published cases with their stand-in golds and two models' responses, unscored. */
export function unscoredSample(folder) {
  const names = readdirSync(join(PUBLIC, 'cases/v1.0')).filter((name) => /OXID|NOWE/.test(name))
  const cases = names.map((name) => name.replace('.md', ''))
  const responses = MODELS.flatMap((model) =>
    readdirSync(join(PUBLIC, 'responses/v1.0', model))
      .filter((name) => cases.some((id) => name.startsWith(id)))
      .map((name) => `responses/v1.0/${model}/${name}`),
  )
  const texts = names.map((name) => `cases/v1.0/${name}`)
  for (const path of [...texts, 'subjects/registry.yaml', ...responses])
    cpSync(join(PUBLIC, path), join(folder, path))
  for (const gold of cases.map((id) => `golds/v1.0/${id}_gold.md`))
    cpSync(join(MODEL_LABELLED, gold), join(folder, gold))
  return folder
}
