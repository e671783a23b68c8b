import { expect } from '@playwright/test'

/** Steps on the Grading screen, in either language. All grading is by keyboard. */
export function gradingOf(app) {
  const { page } = app
  const { keyboard } = page
  const desk = page.locator('[data-response]')
  const briefing = page.getByRole('heading', { name: /^(Read case|Lea el caso) / })

  const grading = {
    desk,
    total: page.getByRole('status', { name: /^(Total and verdict|Total y veredicto)$/ }),
    step: (key) => page.locator(`[data-step="${key}"]`),
    currentKey: () => desk.getAttribute('data-response'),

    goTo: () => app.goTo(/Grading|Calificación/),

    /** Steps are no stops for Tab: the arrows move between them. */
    async arrowTo(key) {
      await keyboard.press('Escape')
      const steps = page.locator('[data-step]')
      const isActive = () => page.locator(`[data-step="${key}"]:focus`).count()
      for (let left = await steps.count(); left; left--) await keyboard.press('ArrowUp')
      for (let left = await steps.count(); left && !(await isActive()); left--)
        await keyboard.press('ArrowDown')
      await expect(grading.step(key)).toBeFocused()
    },

    /** Opens the first pending response of the member's queue. */
    async start() {
      await grading.goTo()
      await app
        .button(/^((Start|Continue) grading|Empezar a calificar|Seguir calificando)$/)
        .press('Enter')
      await grading.passBriefing()
    },

    /** Goes through the case and its gold, if they are shown first. */
    async passBriefing() {
      await expect(desk.or(briefing)).toBeVisible()
      if (await briefing.isVisible()) {
        await keyboard.press('Enter')
        await keyboard.press('Enter')
      }
      await expect(desk).toBeVisible()
    },

    /**
     * Fills in the response on screen. `correctness` is the choice's place (2 is Right), and `fails`
     * are the rules' keys, such as '6' or 'A'; each quotes the response's first sentence.
     */
    async fill({
      scores = [2, 2, 2, 2, 2, 2],
      correctness = 2,
      fails = [],
      why = 'Se ajusta',
    } = {}) {
      for (const score of scores) {
        await keyboard.type(String(score))
        await keyboard.insertText(why)
        await keyboard.press('Enter')
      }
      await keyboard.press(String(correctness))
      if (await grading.step(':way').count()) await keyboard.press('1')
      for (const key of fails) {
        await keyboard.press('f')
        await keyboard.press('ArrowRight')
        await keyboard.press(key)
        await expect(page.locator('textarea:focus')).toBeVisible()
        await keyboard.insertText(why)
        await keyboard.press('Enter')
      }
    },

    /** Returns once the scoring is on the disk and the screen has moved on. */
    async submit() {
      const key = await grading.currentKey()
      await keyboard.press('Control+Enter')
      await expect(page.locator(`[data-response="${key}"]`)).toHaveCount(0)
      await expect(page.locator('[data-sending]')).toHaveCount(0)
    },

    /** Grades the response that is up next, and returns its key. */
    async grade(marks) {
      const pause = app.button(/^(Carry on|Continuar)$/)
      await expect(desk.or(briefing).or(pause)).toBeVisible()
      if (await pause.isVisible()) await keyboard.press('Enter')
      await grading.passBriefing()
      const key = await grading.currentKey()
      await grading.fill(marks)
      await grading.submit()
      return key
    },

    /** As the arbiter on screen: sides with reviewer A on each score, and rules on each auto-fail. */
    async settle({ uphold = true, why = 'Visto el texto' } = {}) {
      await grading.passBriefing()
      for (const step of await page
        .locator('[data-step]:not([data-step=":fails"]):has(.others)')
        .all()) {
        const value = (await step.locator('.others strong').first().innerText())
          .split(': ')
          .slice(1)
          .join(': ')
        const justification = step.getByRole('textbox')
        if (await justification.count()) {
          await grading.arrowTo(await step.getAttribute('data-step'))
          await keyboard.type(value)
          await justification.fill(why)
        } else
          await step
            .getByRole('button')
            .filter({ has: page.getByText(value, { exact: true }) })
            .press('Enter')
      }
      for (const rule of await page.locator('[data-rule]:has(.others)').all()) {
        await rule
          .getByRole('group')
          .getByRole('button')
          .nth(uphold ? 0 : 1)
          .press('Enter')
        await rule.getByRole('textbox').fill(why)
        await keyboard.press('Enter')
        await keyboard.press('ArrowRight')
        await keyboard.press('q')
      }
      await grading.submit()
    },
  }
  return grading
}
