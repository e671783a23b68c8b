import { expect } from '@playwright/test'
import { foldToKey } from '../../../src/core/lib/text/fold'
import { expectFinished } from './finish'

/** Waits until nothing is being fetched or computed, and the page has stopped changing. */
export async function settled(page) {
  await page.locator('main h1').waitFor()
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const isWorking = () => document.querySelector('progress, .spinning')
        const wait = () => setTimeout(() => (isWorking() ? (timer = wait()) : resolve()), 80)
        let timer = wait()
        new MutationObserver(() => {
          clearTimeout(timer)
          timer = wait()
        }).observe(document.body, { childList: true, subtree: true })
      }),
  )
}

/** Checks the screen that is open, under each of its main tabs. */
export async function checkTabs(page, name) {
  await settled(page)
  const tabs = page.locator('main .tabs').first().locator('label')
  const labels = await tabs.allInnerTexts()
  if (!labels.length) await expectFinished(page, name)
  const seen = new Set()
  for (const [at, label] of labels.entries()) {
    await tabs.nth(at).getByRole('radio').click()
    await settled(page)
    // The tabs of an empty screen often share one notice.
    const text = await page.locator('main').innerText()
    if (seen.has(text)) continue
    seen.add(text)
    await expectFinished(page, `${name}-${foldToKey(label)}`)
  }
}

/** Checks every section that the rail offers, and that each has help of its own. Gives their names. */
export async function checkSections(app, prefix) {
  const { page } = app
  const links = await page.locator('nav').first().locator('a').allTextContents()
  const sections = links.map((text) => text.replace(/[\d+]/g, '').trim())
  const helps = new Set()
  for (const section of sections) {
    await app.goTo(section)
    await expect(page).toHaveTitle(`${section} · Osmark`)
    await settled(page)
    await page.keyboard.press('F1')
    helps.add(await page.getByRole('dialog').locator('p').first().innerText())
    await app.dismiss()
    await checkTabs(page, `${prefix}-${foldToKey(section)}`)
  }
  expect.soft(helps.size, 'sections with help of their own').toBe(sections.length)
  return sections
}
