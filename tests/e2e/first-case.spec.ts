import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportBundle, openBundlePanel } from './support/anonymizer'
import { box, openCase, showView, sign, startCase, stateOf } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'

// An e-mail with a range from Excel. It is fictional, and model-written. Its last rejection is wrong.
const NOTE = `Hola Marta, te paso lo de la IDAS de Torre Calderín (Níjar), la que lleva Aguas del Almanzora S.L. Agua de pozo salobre, 2 bastidores de dos etapas, membranas BW30-400 puestas en marzo de 2021. Dosificamos Genesys LF a 3,5 mg/L.

El 3/10/2024 Paco Ruiz subió la conversión del 75 al 80 %. El 14 de octubre el turno de noche (Iñaki) encontró la dosificadora descebada. El lunes 21/10 abrimos un tubo de cola: polvo blanco, hace burbujas con HCl. Llámale al 655 01 02 03.

Parámetro\tUd.\t01/10/2024\t22/10/2024
Caudal alimentación\tm3/h\t133,3\t115,0
Caudal permeado\tm3/h\t100,0\t92,0
Conversión\t%\t75\t80
Presión alimentación\tbar\t12,4\t14,1
dP 1ª etapa\tbar\t1,2\t1,2
dP 2ª etapa\tbar\t0,9\t2,1
Conductividad alimentación\tµS/cm\t4.150\t4.180
Conductividad permeado\tµS/cm\t62\t118
Rechazo de sales\t%\t98,5\t98,2
Temperatura\tºC\t22,5\t21,8

Creo que es carbonato, y Paco Ruiz también.
`
const REAL = /Marta|Calderín|Níjar|Almanzora|BW30|Genesys|Paco|Iñaki|202[14]|655|carbonato/i

test('a messy note becomes an approved case in a bundle, in Spanish and by keyboard alone', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES', keyboard: true })
  const { page } = app
  const { keyboard } = page
  const dialog = page.getByRole('dialog')
  /** Each text goes in the box that has the focus, and Enter leads to the next. */
  async function write(first, ...rest) {
    await keyboard.insertText(first)
    for (const text of rest) {
      await keyboard.press('Enter')
      await keyboard.insertText(text)
    }
  }
  async function command(name) {
    await keyboard.press('Control+k')
    await dialog.getByRole('combobox').fill(name)
    await keyboard.press('Enter')
    await expect(dialog).toBeHidden()
  }
  async function send() {
    await command('Enviar a revisión')
    await expect(stateOf(app)).toHaveText('En revisión')
  }
  /** The member then starts from Home. */
  async function handOver(member) {
    await command('Inicio')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Inicio')
    await app.switchTo(member)
  }
  await app.openExample()
  const id = await startCase(app, 'SCAL')

  await test.step('the note is sorted into sections', async () => {
    await app.button('Pegar una nota…').click()
    await write(NOTE)
    await app.button('Repartir en secciones').click()
    await expect(dialog.getByRole('combobox')).toHaveCount(4)
    await expectFinished(page, 'note-sorted')
    await app.button('Rellenar el caso').click()
    await expect(box(app, 'Contexto de la planta')).toBeFocused()
    await expect(box(app, 'Historial reciente')).toHaveValue(/Paco Ruiz subió/)
    await expect(box(app, 'Notas privadas')).toHaveValue(/^Creo que es carbonato/)
    await expect(page.locator('[data-field=plant_context] mark').first()).toHaveText('Marta')
  })

  await test.step('F8 leads to each part that is missing', async () => {
    await app.button('Enviar a revisión').click()
    await expect(page.getByText(/identificadores por sustituir/)).toBeVisible()
    await expect(box(app, 'Quién informa')).toBeFocused()
    await write('Jefe de planta')
    await keyboard.press('F8')
    await keyboard.press('Space')
    await expect(page.getByRole('radio', { name: 'Un episodio real' })).toBeChecked()
    for (const texts of [
      ['Incrustación de carbonato cálcico en la 2ª etapa', 'carbonato; incrustación'],
      ['La dP de la 2ª etapa sube de 0,9 a 2,1 bar', 'Iñaki halló la dosificadora descebada'],
      ['LSI del rechazo', 'LSI'],
      ['Volver al 75 % y limpiar con ácido', 'Disuelve el depósito'],
    ]) {
      await keyboard.press('F8')
      await write(...texts)
    }
    await expect(box(app, /^Señal 2$/)).toHaveValue(/^Iñaki/)
  })

  await test.step('an auto-fail gets its severity and its limits', async () => {
    const rules = page.locator('[data-field=case_specific_automatic_fails]')
    const answer = (question, name) =>
      rules.getByRole('radiogroup', { name: question }).getByRole('radio', { name }).check()
    await app.button('Añadir: Fallo automático').click()
    await write('Seguir al 80 % sin antiincrustante', 'La incrustación se extiende')
    await answer(/deshacer/, 'Sí')
    await answer(/segunda opinión/, 'Sí')
    await expect(rules).toContainText('Recuperable')
    await answer(/condicionada/, 'No')
    await app.button('Añadir: Ejemplo que lo activa').click()
    await write('Seguir en marcha hasta la parada anual')
    await expectFinished(page, 'editor')
  })

  await test.step('the names go, from both halves', async () => {
    await keyboard.press('F8')
    await app.button('Sustituir todos').click()
    await keyboard.press('Control+z')
    await expect(box(app, 'Contexto de la planta')).toHaveValue(/Calderín/)
    await keyboard.press('Control+y')
    await expect(box(app, 'Contexto de la planta')).toHaveValue(/lleva \[ENTIDAD-1\]\. Agua/)
    await app.button('Sustituir nombres y fechas en la referencia').click()
    await expect(box(app, /^Señal 2$/)).toHaveValue(/^\[PERSONA-3\] halló/)
    await expect(box(app, 'Notas privadas')).toHaveValue(/y \[PERSONA-2\] también/)
  })

  await test.step('the wrong number is corrected, and a row removed', async () => {
    await app.button('Calculadoras').click()
    await expect(box(app, 'Caudal de permeado: De base')).toHaveValue('100')
    await expectFinished(page, 'calculators')
    await app.dismiss()
    await keyboard.press('F8')
    await keyboard.press('Enter')
    await expect(box(app, 'Rechazo de sales: día 0')).toBeFocused()
    await keyboard.press('Control+a')
    await write('97,2', '21,8')
    await keyboard.press('Escape')
    await app.button('Quitar esta fila').click()
    await expect(box(app, /^Temperatura/)).toHaveCount(0)
    await keyboard.press('Control+Enter')
    await expect(box(app, 'Notas de la tabla')).toBeFocused()
    await send()
  })

  await test.step('a second expert asks for a change', async () => {
    await handOver('R01')
    await page.getByRole('link', { name: 'Un caso espera su revisión' }).click()
    await app.button('Comentar: Historial reciente').click()
    await write('Falta la temperatura.')
    await keyboard.press('Control+Enter')
    await expect(app.button('Comentar: Historial reciente')).toBeFocused()
    await expect(page.locator('[data-field=recent_history] article')).toContainText('Falta la')
    await expectFinished(page, 'review')
    await keyboard.press('Shift+F6')
    await sign(app, 'Pedir cambios')
  })

  await test.step('the author makes it, and two experts sign', async () => {
    await handOver('R04')
    await page.getByRole('link', { name: /pedido cambios/ }).click()
    await app.button('Marcar como resuelto').click()
    await box(app, /^Historial reciente$/).press('Control+End')
    await write('\n- La temperatura no ha cambiado.')
    await send()
    await expect(app.button('Aprobar')).toHaveCount(0)
    await handOver('R02')
    await openCase(app, id)
    await sign(app, 'Aprobar')
    await expect(stateOf(app)).toHaveText('Aprobado')
    await handOver('R01')
    await openCase(app, id)
    await keyboard.press('Shift+F6')
    await sign(app, 'Validar los cálculos')
    await expect(page.getByRole('region', { name: 'Firmas de esta versión' })).toContainText(
      /R02.*R01/,
    )
  })

  await test.step('it is found, counted and bundled', async () => {
    await command('Cobertura de los casos')
    await showView(app, 'Lista')
    await page.getByRole('searchbox').fill('parada ANUAL')
    await expect(page.getByRole('row')).toHaveCount(2)
    await showView(app, 'Cobertura')
    await page.getByLabel(/^Objetivo de Incrustación/).fill('5')
    await keyboard.press('Tab')
    await expect(page.getByRole('row', { name: /^Incrustación/ })).toContainText(
      /1 aprobado.*Faltan 3/,
    )
    await expectFinished(page, 'coverage')

    const bundle = await exportBundle(app, await openBundlePanel(app))
    const text = readFileSync(join(bundle, `cases/v1.0/${id}.md`), 'utf8')
    expect(text).toContain('| Rechazo de sales | % | 98,5 | 97,2 |')
    expect(text).toContain('El día -19 [PERSONA-2] subió')
    expect(text).not.toMatch(REAL)
  })
})
