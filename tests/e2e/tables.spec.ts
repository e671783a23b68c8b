import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { HOSTILE, writeHostileBenchmark } from '../support/hostile-text'
import { csvOf, REPLY_ROWS } from '../support/response-tables'
import { expect, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { openJudges } from './support/judges'

test('responses and names come from spreadsheets, and their text stays text', async ({
  launch,
}) => {
  const app = await launch({ locale: 'es-ES', keyboard: true })
  const { page } = app
  const choose = (name, rows) => {
    writeFileSync(join(app.home, name), csvOf(rows, ';'))
    return app.pick(() => app.button('Elegir un archivo').click(), join(app.home, name))
  }
  async function expectAsText() {
    await expect(page.getByText(HOSTILE).first()).toBeVisible()
    await expect(page.locator('img[src=x], a[href^=javascript]')).toHaveCount(0)
  }
  await app.createWorkspace()
  await app.importFolders(writeHostileBenchmark(app.folder('benchmark')))

  await page.getByRole('radio', { name: 'Respuestas de una tabla' }).check({ force: true })
  const rows = [...REPLY_ROWS, { ...REPLY_ROWS[0], id: HOSTILE.slice(0, 30) }].map((row) => ({
    ...row,
    Quién: 'nuevo-1',
    [HOSTILE]: 'x',
  }))
  await choose('respuestas.csv', rows)
  await expect(page.getByLabel('Qué contiene «texto»')).toHaveValue('reply')
  await expect(page.getByText('Indique qué modelo respondió')).toBeVisible()
  await page.getByLabel('Qué contiene «Quién»').selectOption({ label: 'Modelo' })
  await page.getByLabel('Fabricante del modelo', { exact: true }).fill('Ejemplo')
  await page.getByLabel('Fecha', { exact: true }).fill('2026-03-25')
  await expect(page.getByText('fila 4, columna «id»')).toBeVisible()
  await expect(page.getByRole('row', { name: /fila 2 RO-FOUL-001 nuevo-1 78/ })).toBeVisible()
  await expectAsText()
  await expectFinished(page, 'responses')
  await app.button('Importar 2 respuestas').click()
  await expect(page.getByText('2 respuestas importadas')).toBeVisible()

  await choose('respuestas.csv', rows)
  await page.getByLabel('Modelo', { exact: true }).fill('nuevo-1')
  await page.getByLabel('Fecha', { exact: true }).fill('2026-03-26')
  await expect(page.getByText('2 ya presentes')).toBeVisible()
  await expect(app.button(/^Importar \d/)).toHaveCount(0)

  await app.goTo(/Casos/)
  await page.getByRole('link', { name: 'Glosario' }).click()
  await app.button('Importar nombres').click()
  await choose('nombres.csv', [
    { Nombre: HOSTILE, Tipo: 'planta', Alias: 'EPF' },
    { Nombre: 'Aguas de Ejemplo, S.A.', Tipo: 'socio', Alias: '' },
  ])
  await expect(page.getByText('2 nombres nuevos o ampliados')).toBeVisible()
  await expectFinished(page, 'glossary-import')
  await app.button(/^Importar$/).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expectAsText()

  for (const section of ['Casos', 'Modelos']) {
    await app.goTo(section)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(section)
    await expectAsText()
  }
  await openJudges(app)
  await expectAsText()
  await app.goTo('Resultados')
  await expect(page.getByRole('rowheader').and(page.getByTitle(HOSTILE)).first()).toBeVisible()
  await gradingOf(app).start()
  await expectAsText()
})
