import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, onTestFinished, test } from 'vitest'
import { quantile } from '#core/lib/stats/quantile'
import { gradingOf } from '#tests/e2e/support/grading'
import { scratchFolder } from '#tests/support/benchmarks'
import { hasShared } from '#tests/support/shared'
import { callHost } from '../e2e/support/app'
import { launch, timeImport, timeOpening } from './support/app'
import { watchMemory } from './support/memory'
import { simulatedFolder, SIZES } from './support/sizes'

const OPENINGS = 3
const RESPONSES = 20
const ROUNDS = 3
const GOAL_MS = 100
const ON_HOME_MS = 8000
const REST_MS = 30_000
const FIRST_OPENINGS = [
  ['a laptop’s first opening', /^\.osmark\/(snapshot-\w+|browser)$/],
  [
    'the same, with no snapshot in the workspace',
    /^\.osmark\/(snapshot-\w+|browser)$|\/snapshots$/,
  ],
]
const SEARCHES = ['p', 'pre', 'presión', 'cloro', 'SCAL-01', '']

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`
const at = (share, laps) => quantile(Float64Array.from(laps), share)
const spread = (laps) =>
  `median ${at(0.5, laps).toFixed(0)} ms, 95th percentile ${at(0.95, laps).toFixed(0)} ms, of ${laps.length}`

function timeReport(app) {
  const shown = `document.querySelector('.report')`
  const complete = `[...document.querySelectorAll('header button')].some((one) => one.innerText.includes('minutes') && !one.disabled)`
  return app.watch.until([shown, complete], () => app.goTo(/Panel/))
}

/** Goes to every screen, and there through every tab, list of choices and search box. */
async function timeLists({ page, watch, button }, record) {
  const more = () => watch.settled(() => button(/^More$/).click())
  if (await button(/^More$/).isVisible()) await more()
  const links = page.getByRole('navigation', { name: 'Sections' }).getByRole('link')
  const names = (await links.allInnerTexts()).map((text) => text.split('\n')[0].trim())
  const main = page.getByRole('main')

  async function filters(place) {
    for (const box of await main.getByRole('searchbox').all())
      for (const query of SEARCHES)
        record(`${place}, search`, await watch.settled(() => box.fill(query)))
    for (const select of await main.locator('select:visible:enabled').all()) {
      if (!(await select.isVisible()) || (await select.locator('option').count()) < 2) continue
      for (const index of [1, 0])
        record(`${place}, filter`, await watch.settled(() => select.selectOption({ index })))
    }
  }

  for (const screen of names.reverse()) {
    const link = links.filter({ hasText: screen }).first()
    if (!(await link.isVisible())) await more()
    record(screen, await watch.settled(() => link.click()))
    await filters(screen)
    const tabs = main.locator('.tabs').first().locator('label')
    for (const tab of (await tabs.allInnerTexts()).slice(1)) {
      const place = `${screen} › ${tab.trim()}`
      record(place, await watch.settled(() => tabs.filter({ hasText: tab.trim() }).first().click()))
      await filters(place)
    }
  }
}

/** Every response is double-scored already, so a tenth of them are sent for a third scoring. */
async function timeGrading(app) {
  const { page, watch } = app
  const { changed } = await callHost(app, 'index.since', {})
  const keys = changed.flatMap(({ sheet }) => sheet.responses.map(({ key }) => key))
  await callHost(app, 'agreement.sendForReview', keys.slice(0, keys.length / 10))
  await page.reload()
  const grading = gradingOf(app)
  await grading.start()
  const laps = []
  while (laps.length < RESPONSES) {
    await grading.fill()
    const gone = `!document.querySelector('[data-response="${await grading.currentKey()}"]')`
    const [lap] = await watch.until([gone], () => page.keyboard.press('Control+Enter'), ['keydown'])
    if (await grading.desk.isVisible()) laps.push(lap)
    else await page.keyboard.press('Enter')
    await grading.passBriefing()
  }
  return laps
}

describe.skipIf(!hasShared).each(SIZES)('the app at the $name size', (size) => {
  test('import, open, report, lists and grading', async () => {
    const say = (line) => console.log(`${size.name}: ${line}`)
    const folder = simulatedFolder(size)
    const home = scratchFolder()
    const memory = watchMemory()
    onTestFinished(memory.stop)
    const sayPeak = (when) => {
      const { all, host, window } = memory.take()
      say(`peak memory ${when}: ${all} MB (Host ${host}, window ${window})`)
    }

    let app = await launch(home)
    say(`import: ${seconds(await timeImport(app, folder))}`)
    sayPeak('in the import')

    const openings = []
    const reports = []
    for (let run = 0; run < OPENINGS; run++) {
      await app.page.waitForTimeout(2000)
      await app.close()
      app = await launch(home)
      openings.push(await timeOpening(app))
      await app.page.waitForTimeout(3000)
      sayPeak('in opening')
      reports.push(await timeReport(app))
      sayPeak('in the report')
    }
    const median = (runs, part) =>
      seconds(
        at(
          0.5,
          runs.map((run) => run[part]),
        ),
      )
    say(`open: ${median(openings, 'rest')}, after ${median(openings, 'check')} for the passphrase`)
    say(`report: overall figures ${median(reports, 0)}, everything ${median(reports, 1)}`)

    await app.close()
    app = await launch(home)
    await timeOpening(app)
    await app.page.waitForTimeout(ON_HOME_MS)
    memory.take()
    const lists = new Map()
    for (let round = 0; round < ROUNDS; round++)
      await timeLists(app, (name, lap) => lists.set(name, [...(lists.get(name) ?? []), lap]))
    say(`lists, filters and searches: ${spread([...lists.values()].flat())}`)
    for (const [name, laps] of lists)
      if (Math.max(...laps) > GOAL_MS || /(Results|Reviewers)$/.test(name))
        say(`  ${name}: first ${laps[0].toFixed(0)} ms, median ${at(0.5, laps).toFixed(0)} ms`)
    sayPeak('on every screen')
    await app.page.waitForTimeout(REST_MS)
    memory.take()
    await app.page.waitForTimeout(2000)
    sayPeak('at rest')

    say(`next response: ${spread(await timeGrading(app))}`)

    for (const [what, gone] of FIRST_OPENINGS) {
      await app.close()
      for (const path of readdirSync(home, { recursive: true }).filter((one) => gone.test(one)))
        rmSync(join(home, path), { recursive: true })
      memory.take()
      app = await launch(home)
      say(`${what}: ${seconds((await timeOpening(app)).rest)}`)
      sayPeak('in that')
    }
  })
})
