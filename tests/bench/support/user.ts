import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { driverOf } from '#tests/e2e/support/app'
import { dropFiles } from '#tests/e2e/support/packets'
import { launchChromium } from '#tests/e2e/support/windows'
import { scratchFolder } from '#tests/support/benchmarks'

const SETTLE_MS = 350
const CONTROLS = ['button', 'link', 'radio', 'checkbox']

/** Someone at a laptop of their own, in Spanish, whose every step is counted and every screen read. */
export async function newUser() {
  const home = scratchFolder()
  const window = await launchChromium(home, 'es-ES')
  onTestFinished(window.close)
  await window.load()
  const { page } = window
  const app = driverOf(window, home)

  const top = page.locator('dialog[open], body:not(:has(dialog[open]))').last()

  /** `row` is some text of a table's row or a list's item. */
  const partOf = (row) => (row ? top.locator('tr, li').filter({ hasText: row }) : top)

  async function step(act, count = 1) {
    await act()
    user.steps += count
    await page.waitForTimeout(SETTLE_MS)
    user.read += await page.evaluate(() => `\n${document.body.innerText}`)
  }

  function control(name, row?) {
    return CONTROLS.map((role) => partOf(row).getByRole(role, { name, exact: true }))
      .reduce((all, one) => all.or(one))
      .last()
  }

  const user = {
    app,
    page,
    top: () => top,
    steps: 0,
    read: '',
    press: (name, row?) => step(() => control(name, row).click()),
    key: (key) => step(() => page.keyboard.press(key)),
    /** Reaching a field is a step, unless it has the focus. Its text is not. */
    async write(label, text, row?) {
      const field = partOf(row).getByLabel(label, { exact: true }).last()
      const hasFocus = await field.evaluate((one) => one === document.activeElement)
      await step(() => field.fill(text), hasFocus ? 0 : 1)
    },
    choose: (label, option) =>
      step(() => top.getByLabel(label, { exact: true }).selectOption(option), 2),
    drop: (...files) => step(() => dropFiles(app, ...files)),
    /** The button, the folder and the picker's own button. */
    pick: (name, path) => step(() => app.pick(() => control(name).click(), path), 3),
    /** Gives the files that a button saves to be e-mailed. */
    async mail(name) {
      const folder = app.folder('mail')
      const before = readdirSync(folder)
      await (before.length ? user.press(name) : user.pick(name, folder))
      const added = () => readdirSync(folder).filter((one) => !before.includes(one))
      await user.waitFor(/^Guardad[ao]s?\./)
      return added().map((one) => join(folder, one))
    },
    waitFor: (text) => step(() => page.getByText(text).first().waitFor({ timeout: 40_000 }), 0),
  }
  return user
}
