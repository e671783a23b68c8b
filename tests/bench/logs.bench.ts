import { closeSync, openSync, statSync, writeFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { startCase } from '#tests/e2e/support/cases'
import { scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { hasShared, shared } from '#tests/support/shared'
import { launch } from './support/app'
import { watchMemory } from './support/memory'

// A model-written year of minute readings: each column's level, with noise and a slow drift.
const ROWS = 525_600
const COLUMNS = {
  'Feed flow (m3/h)': 100,
  'Stage 1 permeate flow (m3/h)': 55,
  'Stage 2 permeate flow (m3/h)': 20,
  'Concentrate flow (m3/h)': 25,
  'Feed pressure (bar)': 15,
  'Interstage pressure (bar)': 13.8,
  'Concentrate pressure (bar)': 12.8,
  'Feed conductivity (uS/cm)': 3000,
  'Stage 1 permeate conductivity (uS/cm)': 30,
  'Stage 2 permeate conductivity (uS/cm)': 90,
  'Temperature (°C)': 20,
  pH: 7.2,
}
const readingsAt = (row) =>
  Object.values(COLUMNS).map((level, at) =>
    (level * (1 + 0.003 * Math.sin(row * (at + 1.7)) + row / ROWS / 20)).toFixed(2),
  )

function writeCsv(path, rows = ROWS) {
  const file = openSync(path, 'w')
  writeSync(file, `Time,${Object.keys(COLUMNS)}\n`)
  for (let day = 0; day < rows; day += 1440) {
    const lines = Array.from({ length: 1440 }, (_, at) => {
      const time = new Date(Date.UTC(2025, 0, 1, 0, day + at)).toISOString().slice(0, 16)
      return `${time.replace('T', ' ')},${readingsAt(day + at)}\n`
    })
    writeSync(file, lines.join(''))
  }
  closeSync(file)
}

function writeXlsx(path) {
  const cell = (row, at, inner, attribute = '') =>
    `<c r="${'ABCDEFGHIJKLM'[at]}${row}"${attribute}>${inner}</c>`
  const titles = ['Time', ...Object.keys(COLUMNS)].map((it, at) =>
    cell(1, at, `<is><t>${it}</t></is>`, ' t="inlineStr"'),
  )
  const rows = Array.from({ length: ROWS }, (_, at) => {
    const values = [45_658 + at / 1440, ...readingsAt(at)]
    const cells = values.map((value, column) =>
      cell(at + 2, column, `<v>${value}</v>`, column ? '' : ' s="1"'),
    )
    return Buffer.from(`<row r="${at + 2}">${cells.join('')}</row>`)
  })
  const xml = (text) => Buffer.from(text)
  const parts = {
    'xl/workbook.xml': xml(
      '<workbook xmlns:r="r"><sheets><sheet name="Log" r:id="s"/></sheets></workbook>',
    ),
    'xl/_rels/workbook.xml.rels': xml(
      '<Relationships><Relationship Id="s" Target="sheet.xml"/></Relationships>',
    ),
    'xl/styles.xml': xml(
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ),
    'xl/sheet.xml': Buffer.concat([
      xml(`<worksheet><sheetData><row r="1">${titles.join('')}</row>`),
      ...rows,
      xml('</sheetData></worksheet>'),
    ]),
  }
  writeFileSync(path, zipSync(parts, { level: 1 }))
}

async function timeOpening(app, path, outcome = '.uplot canvas') {
  const chooser = app.page.waitForEvent('filechooser')
  await app.button('Open a log…').click()
  const picker = await chooser
  // The least that a person takes to find a file.
  await app.page.waitForTimeout(2000)
  const start = performance.now()
  await picker.setFiles(path)
  await app.page.waitForFunction((selector) => document.querySelector(selector), outcome)
  return Math.round(performance.now() - start)
}

/** From each move of the pointer to the frame that shows it. */
async function timeDragging({ page, watch }) {
  const { x, y, width } = await page.locator('.u-over').first().boundingBox()
  await page.mouse.move(x + width * 0.2, y + 40)
  await page.mouse.down()
  const laps = []
  for (let step = 1; step <= 40; step++)
    laps.push(
      ...(await watch.until(
        ['true'],
        () => page.mouse.move(x + width * (0.2 + step / 100), y + 40),
        ['pointermove'],
      )),
    )
  await page.mouse.up()
  laps.sort((a, b) => a - b)
  return `${Math.round(laps[20])} (95th: ${Math.round(laps[37])})`
}

const LOGS = {
  ...(hasShared && { 'wrd-train-1.csv': undefined }),
  'year.csv': writeCsv,
  'year.xlsx': writeXlsx,
}

test.each(Object.entries(LOGS))('%s in the app', async (name, write) => {
  const home = scratchFolder()
  const path = write ? join(home, name) : shared('plant-logs', name)
  write?.(path)
  const app = await launch(home)
  await app.openExample()
  await startCase(app)
  const memory = watchMemory()
  const charts = await timeOpening(app, path)
  const drag = await timeDragging(app)
  const { all } = memory.take()
  await app.button('Make the case’s table…').click()
  const start = performance.now()
  await app.button('Fill in the case').click()
  await app
    .button(new RegExp(`^${name}`))
    .or(app.page.getByRole('alert'))
    .waitFor()
  const kept = (await app.page.getByRole('alert').count())
    ? 'too large'
    : Math.round(performance.now() - start)
  memory.stop()
  console.table({
    [name]: {
      'file MB': Math.round(statSync(path).size / 2 ** 20),
      'charts ms': charts,
      'drag ms': drag,
      'peak MB': all,
      'keep ms': kept,
    },
  })
})

test('the command on a year, and the refusal of two', async () => {
  const home = scratchFolder()
  const [year, two] = [join(home, 'year.csv'), join(home, 'two.csv')]
  writeCsv(year)
  writeCsv(two, 2 * ROWS)
  const timed = (path, status) => {
    const start = performance.now()
    expect(osmark('log', path, '--out', join(home, 'out')).status).toBe(status)
    return Math.round(performance.now() - start)
  }
  const [command, refusal] = [timed(year, 0), timed(two, 1)]
  const app = await launch(home)
  await app.openExample()
  await startCase(app)
  console.table({
    ms: {
      command,
      'its refusal': refusal,
      'the app’s refusal': await timeOpening(app, two, '[role=alert]'),
    },
  })
})
