import { expect } from '@playwright/test'

export async function openJudges(app) {
  await app.goTo('Panel')
  await app.page.getByRole('radio', { name: /^(Judges|Jueces)$/ }).check()
}

async function openModels(app, tab = /^(Collect responses|Recoger respuestas)$/) {
  await app.goTo(/^(Models|Modelos)/)
  await app.page.getByRole('radio', { name: tab }).check()
}

/** Fills in the form for a judge or a model to collect from, and leaves it open. */
export async function describeModel(app, role, form) {
  await (role === 'judge' ? openJudges : openModels)(app)
  await app
    .button(
      role === 'judge' ? /^(Add a judge|Añadir un juez)$/ : /^(Add a model|Añadir un modelo)$/,
    )
    .click()
  return fillModel(app, form)
}

export async function fillModel(
  { page },
  { id, maker = 'Maker', address, model, key = '', prices },
) {
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel(/^(Address|Dirección)$/).fill(address)
  await dialog.getByLabel(/^(Model name|Nombre del modelo)$/).fill(model)
  await dialog.getByLabel(/^(Access key|Clave de acceso)$/).fill(key)
  await dialog.getByLabel(/^(Maker|Fabricante)$/).fill(maker)
  await dialog.getByLabel(/^(Id|Identificador)$/).fill(id)
  if (prices) {
    await dialog.locator('summary').click()
    await dialog.getByLabel(/^Pr.*tokens (sent|enviados)/).fill(prices[0])
    await dialog.getByLabel(/tokens (received|recibidos)/).fill(prices[1])
  }
  return dialog
}

export async function saveModel(dialog) {
  await dialog.getByRole('button', { name: /^(Save|Guardar)$/ }).click()
  await expect(dialog).toBeHidden()
}

/** Opens the dialog of a run, by the name of a button in a model's row. */
export async function proposeRun(app, id, action) {
  await app.page
    .getByRole('row', { name: new RegExp(`^${id} `) })
    .getByRole('button', { name: action })
    .click()
  return app.page.getByRole('dialog').first()
}

export async function startRun(dialog) {
  await dialog.getByRole('button', { name: /^(Start|Empezar|Resume|Reanudar)$/ }).click()
  await expect(dialog).toBeHidden()
}

/** Gives the run's card. */
export async function runFinishes(app, name) {
  const card = app.page.getByRole('region', { name }).first()
  await expect(card.getByRole('status')).toHaveText(/Finished|Terminada/, { timeout: 150_000 })
  return card
}

/** Reads what a proposed run would send, and agrees to it. */
export async function agreeToSend(app) {
  await app.button(/See exactly|Ver exactamente/).click()
  const agree = app.button(/The committee agrees|El comité autoriza/)
  await agree.click()
  await expect(agree).toBeHidden()
}

/** The published cases name places. */
export const waive = (dialog) =>
  dialog.getByLabel(/Why may they go|Por qué pueden enviarse/).fill('v1.0, already public')
