import { box, sendForReview, startCase, writeCase } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'

// Fictional, and model-written.
const HISTORY = `- Día -20: Francisco Ruiz cambia a Vitec 3000 de Avista. Ruiz no anota la dosis.
- Día -9: Curro ve gotear el quirolte, y lo comenta en Lorca.
- Día -3: baja el nivel desde orzumbe; el quirolte sigue igual.
- Día 0: el bastidor que llaman el abuelo se para. El abuelo es el más viejo.`

test('an author corrects the findings, hides what was missed, and settles each doubtful word', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES' })
  const { page } = app
  const { keyboard } = page
  const dialog = page.getByRole('dialog')
  const history = box(app, 'Historial reciente')
  const card = (name) => page.getByRole('listitem', { name, exact: true })
  const doubtful = page.getByRole('region', { name: 'Palabras que revisar' })
  async function change(name, choice) {
    await card(name).getByRole('button', { name: 'Cambiar…' }).click()
    await dialog.getByLabel('Qué es').selectOption({ label: choice })
  }
  await app.openExample()
  await writeCase(app, { gold: 'Bioensuciamiento en la 1ª etapa' })
  await history.fill(HISTORY)

  await test.step('repeats share a card, and a finding is joined or changes kind', async () => {
    await expect(card('Francisco Ruiz')).toContainText('2 veces')
    await expectFinished(page, 'findings')
    await change('Curro', 'Francisco Ruiz → [PERSONA-1]')
    await expectFinished(page, 'finding-joined')
    await dialog.getByRole('button', { name: 'Sustituir' }).click()
    await expect(history).toHaveValue(/\[PERSONA-1\] no anota.*\n.*\[PERSONA-1\] ve gotear/)
    await change('Lorca', 'Planta')
    await dialog.getByRole('button', { name: 'Sustituir' }).click()
    await app.button('Sustituir todos').click()
    await expect(history).toHaveValue(/antiincrustante A de \[ENTIDAD-1\][^]*en \[PLANTA-1\]\./)
  })

  await test.step('any text is hidden from its selection', async () => {
    await history.evaluate((area: HTMLTextAreaElement) => {
      area.focus()
      area.setSelectionRange(area.value.indexOf('abuelo'), area.value.indexOf('abuelo') + 6)
    })
    await expect(app.button('Ocultar el texto seleccionado…')).toBeVisible()
    await keyboard.press('Shift+F9')
    await dialog.getByLabel('Qué es').selectOption('asset')
    await expect(dialog).toContainText('Pasa a ser [CÓDIGO-1], en 2 sitios.')
    await expectFinished(page, 'text-hidden')
    await dialog.getByRole('button', { name: 'Sustituir' }).click()
    await expect(history).not.toHaveValue(/abuelo/)
  })

  await test.step('the case waits for the doubtful words, which take a key each', async () => {
    await app.button('Enviar a revisión').click()
    await expect(page.getByRole('alert')).toContainText('Quedan 2 palabras')
    await expect(card('quirolte').getByRole('button', { name: 'Dejar' })).toBeFocused()
    await expectFinished(page, 'doubtful-words')
    await keyboard.press('Enter')
    await expect(card('orzumbe').getByRole('button', { name: 'Dejar' })).toBeFocused()
    await keyboard.press('Delete')
    await expect(history).toHaveValue(/nivel desde \[LUGAR-1\]; el quirolte/)
    await expect(page.getByText('y está en el glosario')).toBeVisible()
    await sendForReview(app)
  })

  await test.step('the workspace remembers both answers', async () => {
    await startCase(app)
    await history.fill('Gotea el quirolte, como en orzumbe.')
    await expect(card('orzumbe')).toContainText('[LUGAR-1]')
    await expect(doubtful).toBeHidden()
    await app.goTo('Casos')
    await page.getByRole('link', { name: 'Glosario' }).click()
    await page.getByText('Palabras que se dejan (1)').click()
    await expectFinished(page, 'words-left')
    await app.button('Volver a preguntar por quirolte').click()
    await expect(page.getByText('Palabras que se dejan')).toBeHidden()
  })
})
