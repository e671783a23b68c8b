import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { findingsCsv, readingsCsv } from '#core/domains/ro/log/csv-files'
import { examine } from '#core/domains/ro/log/examine'
import { readLog } from '#core/domains/ro/log/log'
import { sheetsOfLog } from '#core/domains/ro/log/read/sheets'
import { trainNames } from '#core/domains/ro/log/train'
import { readCells } from '#core/lib/formats/table'
import { describeProblem } from '#core/lib/text/problem'
import { SHIPPED } from '#rubrics/shipped'

export const NINETY_DAYS = 'tests/fixtures/logs/ninety-days.xlsx'
export const SAVED_BY_LIBREOFFICE = 'tests/fixtures/logs/ninety-days-libreoffice.xlsx'

function rowsOf(pieces) {
  const [header, ...rows] = readCells(`sep=,\n${[...pieces].join('').trim()}`).slice(1)
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])))
}

/** A log as `osmark log` reads it, with its two files as rows. */
export async function logOf(content, format = {}, name = 'log.csv') {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content
  const sheets = await sheetsOfLog(name, bytes)
  const log = readLog(name, sheets, format)
  const trains = trainNames(log, format).map((it) => examine(log, format, it, SHIPPED.parts.ranges))
  const readings = rowsOf(readingsCsv(log))
  return {
    sheets,
    log,
    trains,
    readings,
    findings: rowsOf(findingsCsv(log, trains, 'en')),
    problems: log.problems.map((problem) => describeProblem(problem, 'en')),
    times: [...new Set(readings.map(({ time }) => time))],
    values: (variable) => readings.flatMap((it) => (it.variable === variable ? +it.value : [])),
  }
}

export const logAt = (path, format) => logOf(readFileSync(path), format, basename(path))
