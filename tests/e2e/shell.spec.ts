import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectFinished, test } from './support/fixtures'

test('search, help, keys and the activity, by keyboard alone', async ({ launch }) => {
  const app = await launch({ locale: 'es-ES', keyboard: true, tolerate: /Not JSON/ })
  const { page } = app
  const { keyboard } = page
  const heading = (name) => page.getByRole('heading', { name, level: 1 })
  const options = page.getByRole('listbox').getByRole('option')
  async function search(words) {
    await keyboard.press('Control+k')
    await page.getByRole('dialog', { name: 'Buscar' }).waitFor()
    await keyboard.type(words)
  }
  await app.openExample()

  await test.step('the palette finds a screen without its accent, and a case by its number', async () => {
    await search('rubrica')
    await expectFinished(page, 'palette')
    await keyboard.press('Enter')
    await expect(heading('Rúbrica')).toBeFocused()
    await search('scal 1')
    await expect(options).toHaveText([/RO-SCAL-001\s*Incrustación mineral/])
    await keyboard.press('Enter')
    await expect(heading('RO-SCAL-001')).toBeVisible()
  })

  await test.step('the skip link passes the rail', async () => {
    await app.goTo('Rúbrica')
    await expect(heading('Rúbrica')).toBeFocused()
    await app.button('Saltar al contenido').click()
    await expect(heading('Rúbrica')).toBeFocused()
  })

  await test.step('a term, the help and the keys open in place, and give the focus back', async () => {
    const term = app.button('¿Qué significa «Calidad (Q)»?')
    await term.click()
    await expect(page.getByText('El resultado global de un modelo')).toBeInViewport({ ratio: 1 })
    await expectFinished(page, 'term')
    await keyboard.press('Escape')
    await keyboard.press('F1')
    await expect(page.getByRole('dialog', { name: 'Ayuda: Rúbrica' })).toContainText('Editar una')
    await expectFinished(page, 'help')
    await app.button('Teclas').click()
    await expect(page.getByRole('dialog', { name: 'Teclas' })).toContainText('Mayús+Tab')
    await expect(page.getByRole('heading', { name: 'Pestañas' })).toHaveCount(1)
    await expectFinished(page, 'keys')
    await app.dismiss()
    await expect(term).toBeFocused()
  })

  await test.step('a number takes a decimal comma, and the activity tells of the change', async () => {
    await search('editar copia')
    await keyboard.press('Enter')
    await expect(page.getByLabel('Peso de la tasa')).toHaveValue('0,5')
    await page.getByLabel('Peso de la tasa').fill('0,75')
    await expect(page.getByText('La rúbrica es válida.')).toBeVisible()
    await expectFinished(page, 'rubric-form')
    await app.button('Usar esta rúbrica').click()
    await expect(page.getByText(/supone el 75\s%/)).toBeVisible()

    await app.goTo('Actividad')
    const rows = page.getByRole('table', { name: 'Actividad' }).locator('tbody tr')
    await expect(rows.first()).toContainText(/R04.*Fijó la rúbrica de v1\.0 \(ro-v1-committee\)\./)
    await expect(rows.filter({ hasText: 'Incorporó 5 casos, 20 respuestas y' })).toHaveCount(1)
    await page.getByLabel('Tipo de trabajo').selectOption('releases')
    await app.button('Mostrarlo todo').click()
    await page.getByLabel('Hasta').fill('1/1/2020')
    await expect(page.getByText('Nada coincide')).toBeVisible()
  })

  await test.step('an unforeseen failure is told in Spanish, without its raw words', async () => {
    // Only the activity's own call: the page also polls, and says nothing if a poll fails.
    await page.route('**/host/call', (route) =>
      route.request().postDataJSON().area === 'activity'
        ? route.fulfill({ body: 'Not JSON' })
        : route.continue(),
    )
    await app.button('Mostrarlo todo').click()
    await expect(app.button('Copiar los detalles')).toBeVisible()
    await expect(page.locator('body')).not.toContainText('JSON')
    await page.unrouteAll({ behavior: 'wait' })
  })

  await test.step('a form is refused in Spanish', async () => {
    await app.goTo('Equipo')
    await app.button('Añadir un miembro').click()
    const id = page.getByRole('dialog').getByLabel(/^Identificador$/)
    await id.fill('')
    await keyboard.press('Enter')
    await expect(id).toHaveJSProperty('validationMessage', 'Rellene este campo.')
    await app.dismiss()
  })

  await test.step('a reviewer is offered nothing of the committee’s', async () => {
    await page.getByRole('row', { name: /^R03/ }).getByRole('button').click()
    for (const role of ['author', 'committee']) await page.locator(`input[value=${role}]`).uncheck()
    await page.getByRole('dialog').locator('[type=submit]').click()
    await expect(page.getByRole('dialog')).toBeHidden()
    await app.switchTo('R03')
    await search('')
    await expect(options.filter({ hasText: /^\s*Calificación\s*$/ })).toHaveCount(1)
    await expect(
      options.filter({
        hasText: /Resultados|Jueces|Panel|Modelos|Actividad|Rúbrica|Nuevo caso|RO-/,
      }),
    ).toHaveCount(0)
  })
})

test('the search finds a user’s verbs, and the installation checks itself', async ({ launch }) => {
  const app = await launch({ locale: 'es-ES' })
  const { page, button } = app
  await app.openExample()
  await page.keyboard.press('Control+k')
  for (const verb of ['firmar', 'restaurar', 'imprimir']) {
    await page.getByRole('dialog').getByRole('combobox').fill(verb)
    await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(verb, {
      ignoreCase: true,
    })
  }
  await app.dismiss()

  await page.evaluate(
    () =>
      void setTimeout(() =>
        dispatchEvent(new ErrorEvent('error', { error: new RangeError('Planta de Cuevas') })),
      ),
  )
  await page.keyboard.press('F1')
  await button('Comprobar esta instalación').click()
  const dialog = page.getByRole('dialog', { name: 'Comprobar esta instalación' })
  await expect(dialog).toContainText('Esta instalación funciona.', { timeout: 90_000 })
  const folder = app.folder('informe')
  await app.pick(() => button('Guardar el informe…').click(), folder)
  // The message is in the dialog, and not behind it.
  await expect(dialog).toContainText('osmark-check.txt')
  await expectFinished(page, 'check-installation')
  const report = readFileSync(join(folder, 'osmark-check.txt'), 'utf8')
  expect(report.match(/: ok$/gm)).toHaveLength(5)
  expect(report).toContain('page RangeError')
  for (const secret of ['Cuevas', app.home]) expect(report).not.toContain(secret)
})

test('the picker makes a folder, and the example reopens as its last member @long', async ({
  launch,
}, { project }) => {
  test.skip(project.name === 'electron', 'The system’s own picker is used')
  const app = await launch()
  const { page, button } = app
  await app.openExample()
  await app.switchTo('R02')
  await app.goTo('Files')
  await button('Add a folder').click()
  await expect(page.getByLabel('Path', { exact: true })).toHaveValue(app.home)
  await button('New folder').click()
  await page.getByLabel('Name of the new folder').fill('Año 2')
  await expectFinished(page, 'picker-new-folder')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Path', { exact: true })).toHaveValue(join(app.home, 'Año 2'))
  await app.close()
  const again = await launch({ home: app.home })
  await expect(again.page.getByLabel('Member')).toHaveValue('R02')
})
