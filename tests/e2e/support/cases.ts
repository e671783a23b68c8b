import { expect } from '@playwright/test'

// Steps in the case editor, in either language. `app` comes from `launch()`. The case is model-written.

const READINGS = [
  ['Variable', 'Valor actual', 'Referencia'],
  ['Caudal de alimentación', '100 m³/h', '100 m³/h'],
  ['Caudal de permeado', '75 m³/h', '75 m³/h'],
  ['Conversión', '75 %', '75 %'],
  ['ΔP 1ª etapa', '2,9 bar', '1,8 bar'],
]

export const box = (app, name) => app.page.getByRole('textbox', { name })
export const stateOf = (app) => app.page.getByTestId('case-state')
export const showView = (app, name) => app.page.getByRole('radio', { name }).check()
export const saved = (app) => expect(app.page.getByText(/^(Saved|Guardado)$/)).toBeVisible()

/** Opens the editor on a new, empty case, and gives its id. */
export async function startCase(app, family = 'FOUL') {
  const { page } = app
  await app.goTo(/Cases|Casos/)
  await page.getByRole('link', { name: /^(New case|Nuevo caso)$/ }).click()
  await page
    .getByRole('dialog')
    .getByLabel(/^(Family|Familia)$/)
    .selectOption(family)
  await app.button(/^(Start the case|Empezar el caso)$/).click()
  await expect(stateOf(app)).toBeVisible()
  return page.getByRole('heading', { level: 1 }).innerText()
}

export async function openCase(app, id) {
  await app.goTo(/Cases|Casos/)
  await app.page.getByRole('link', { name: id, exact: true }).click()
  await expect(stateOf(app)).toBeVisible()
}

/** Pastes rows into the operating data as Excel would. */
function pasteReadings(app, rows) {
  const corner = app.page.locator('[data-field=operational_data] table textarea').first()
  return corner.evaluate(
    (cell, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      cell.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      )
    },
    rows.map((cells) => cells.join('\t')).join('\r\n'),
  )
}

/** Fills in every required part of the gold. `sentence` is the accepted hypothesis. */
export async function writeGold(app, sentence) {
  await box(app, /^(Hypothesis|Hipótesis) 1$/).fill(sentence)
  await box(app, /: (Hypothesis|Hipótesis) 1$/).fill('biopelícula; bioensuciamiento')
  await box(app, /^(Signal|Señal) 1$/).fill('El ΔP de la 1ª etapa sube con el mismo caudal.')
  await box(app, /^(Datum|Dato) 1$/).fill('ATP en la alimentación y en el rechazo.')
  await box(app, /: (Datum|Dato) 1$/).fill('ATP')
  await box(app, /^(Action|Acción) 1$/).fill('Limpieza alcalina de la 1ª etapa.')
  await box(app, /: (Action|Acción) 1$/).fill('Retira la materia orgánica sin dañar la poliamida.')
  await app.button(/^(Add: Automatic fail|Añadir: Fallo automático)$/).click()
  await box(app, /^(Automatic fail|Fallo automático) 1$/).fill('Seguir operando sin límite de ΔP')
  await box(app, /: (Automatic fail|Fallo automático) 1$/).fill(
    'Los elementos pueden telescoparse.',
  )
}

/** Writes a complete, clean case in the form, leaves the editor open on it, and gives its id. */
export async function writeCase(app, { gold, family = 'FOUL' }) {
  const id = await startCase(app, family)
  await box(app, /^(Plant context|Contexto de la planta)$/).fill(
    'Planta de agua superficial con un bastidor de dos etapas y membranas de poliamida.',
  )
  await pasteReadings(app, READINGS)
  await box(app, /^(Recent history|Historial reciente)$/).fill(
    '- Día -20: empieza a subir el ΔP.\n- Día 0: los filtros de cartucho están viscosos.',
  )
  await box(app, /^(Reported by|Quién informa)$/).fill('Jefe de turno')
  await app.page.getByRole('radio', { name: /^(Synthetic|Sintético)/ }).check()
  await writeGold(app, gold)
  await saved(app)
  return id
}

/** Sends the open case. */
export async function sendForReview(app) {
  await app.button(/^(Send for review|Enviar a revisión)$/).click()
  await expect(stateOf(app)).toHaveText(/In review|En revisión/)
}

/** Takes a step of the review on the open case, by the name of its button. */
export async function sign(app, name, remark) {
  const dialog = app.page.getByRole('dialog')
  await app.button(name).click()
  if (remark) await dialog.getByRole('textbox').last().fill(remark)
  await dialog.getByRole('button', { name }).click()
  await expect(dialog).toBeHidden()
}

/** As the current member, who must not be its author. */
export async function approveCase(app, id) {
  await openCase(app, id)
  await sign(app, /^(Approve|Aprobar)$/)
  await expect(stateOf(app)).toHaveText(/Approved|Aprobado/)
}
