import { join } from 'node:path'
import { reportIsComplete } from '../e2e/support/agreement'
import { box, openCase, saved, startCase } from '../e2e/support/cases'
import { expect, test } from '../e2e/support/fixtures'
import { gradingOf } from '../e2e/support/grading'
import { ROOT } from '../support/command'

// What is typed here is model-written, and names no real plant.
const TYPED = {
  en: {
    locale: 'en-GB',
    reason: 'Names the root cause.',
    context:
      'Brackish-water plant near Almería, run by Aguas del Ejemplo S.L. One rack of two stages, dosing Flocon 260 at 3.5 ppm.',
  },
  es: {
    locale: 'es-ES',
    reason: 'Nombra la causa raíz.',
    context:
      'Planta de agua salobre cerca de Almería, operada por Aguas del Ejemplo S.L. Un bastidor de dos etapas, con Flocon 260 a 3,5 ppm.',
  },
}

for (const [language, { locale, reason, context }] of Object.entries(TYPED))
  test(`the manual’s pictures in ${language}, from the example`, async ({ launch }) => {
    const app = await launch({ locale })
    const { page } = app

    /** Waits until the screen has stopped changing. */
    async function shoot(name) {
      await page.mouse.move(0, 0)
      let before, now
      do {
        await page.waitForTimeout(1000)
        before = now
        now = await page.locator('body').innerText()
      } while (before !== now)
      await page.screenshot({ path: join(ROOT, `docs/images/${language}/${name}.png`) })
    }

    await app.openExample()
    await app.goTo(/Results|Resultados/)
    await shoot('results')

    await app.goTo('Panel')
    await reportIsComplete(app)
    await shoot('panel')

    await app.goTo(/Models|Modelos/)
    await page.getByRole('link', { name: 'example-alpha' }).click()
    await shoot('model')

    // The queue is shuffled, and the score below is right for one response only.
    const grading = gradingOf(app)
    await grading.start()
    while (!(await grading.desk.innerText()).includes('desplazada en el tubo 17: sin calces')) {
      const skipped = await grading.currentKey()
      await page.keyboard.press('n')
      await expect(page.locator(`[data-response="${skipped}"]`)).toBeHidden()
      await grading.passBriefing()
    }
    await page.keyboard.type('2')
    await page.keyboard.insertText(reason)
    await page.keyboard.press('Enter')
    await saved(app)
    await shoot('grading')

    await openCase(app, 'RO-SCAL-001')
    await shoot('case')

    await startCase(app)
    await box(app, /^(Plant context|Contexto de la planta)$/).fill(context)
    const found = page.getByRole('listitem', { name: 'Flocon 260', exact: true })
    await expect(found).toBeVisible()
    await found.scrollIntoViewIfNeeded()
    await shoot('anonymizer')
  })
