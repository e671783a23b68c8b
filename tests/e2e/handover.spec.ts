import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt, osmarkWith } from '../support/command'
import { expect, test } from './support/fixtures'

test('a file given to a second launch opens in the first window @long', async ({ launch }, {
  project,
}) => {
  test.skip(project.name === 'electron', 'The packets journey has Electron’s own second launch')
  const { page, home, openExample } = await launch()
  await openExample()
  const file = join(home, 'note.osmark')
  writeFileSync(file, 'Dear committee')
  expect(osmarkWith({ env: homeAt(home), timeout: 60_000 }, 'open', file).status).toBe(0)
  // Playwright keeps every page in focus, so the return to the window is played by hand.
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(page.getByText('This is not an Osmark packet')).toBeVisible()
})
