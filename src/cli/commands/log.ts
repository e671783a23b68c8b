import { join } from 'node:path'
import { Option, type Command } from 'commander'
import { findingsCsv, readingsCsv } from '#core/domains/ro/log/csv-files'
import { examine } from '#core/domains/ro/log/examine'
import { readLog, type Log } from '#core/domains/ro/log/log'
import { logPhrases as phrases } from '#core/domains/ro/log/log.phrases'
import { nameOf } from '#core/domains/ro/log/names'
import { sheetsOfLog } from '#core/domains/ro/log/read/sheets'
import { trainNames } from '#core/domains/ro/log/train'
import { isVariable } from '#core/domains/ro/log/variables'
import { countWhere, sumOf } from '#core/lib/collections'
import { LIMITS } from '#core/lib/formats/limits'
import { message, say } from '#core/lib/text/message'
import type { LogFormat } from '#core/model/log-settings.schema'
import { failedAt } from '#host/storage/disk/errors'
import { readNamed } from '#host/storage/disk/named-file'
import { makeFolder } from '#host/storage/disk/names'
import { refuseIfPublished } from '#host/storage/disk/published'
import { writeAtomically } from '#host/storage/disk/write'
import { SHIPPED } from '#rubrics/shipped'
import { cliPhrases } from '../cli.phrases'
import { language, report, tell, warn } from '../terminal'

const ORDERS = { 'day-first': 'dayFirst', 'month-first': 'monthFirst' } as const
const MARKS = { comma: ',', point: '.' } as const

interface Options {
  out: string
  dates?: keyof typeof ORDERS
  decimal?: keyof typeof MARKS
}

export function register(program: Command): void {
  program
    .command('log')
    .description('read a plant’s log, and write its readings and what does not agree in them')
    .argument('<file>', 'a CSV, xlsx or Word file')
    .requiredOption('--out <dir>', 'where to write readings.csv and findings.csv')
    .addOption(
      new Option('--dates <order>', 'how to read a date such as 03/04/2026').choices(
        Object.keys(ORDERS),
      ),
    )
    .addOption(
      new Option('--decimal <mark>', 'the decimal mark, for a number such as 1.200').choices(
        Object.keys(MARKS),
      ),
    )
    .action(async (file: string, { out, dates, decimal }: Options) => {
      refuseIfPublished(out)
      const format: LogFormat = {
        dayOrder: dates && ORDERS[dates],
        decimalMark: decimal && MARKS[decimal],
      }
      const log = await readNamed(
        file,
        async (bytes, name) => readLog(name, await sheetsOfLog(name, bytes), format),
        LIMITS.logBytes,
      )
      report(log.problems)
      if (log.assumedOrder) tell(phrases.useOption, { option: '--dates day-first|month-first' })
      if (log.isMarkUnclear) {
        tell(phrases.useOption, { option: '--decimal comma|point' })
        process.exitCode = 1
        return
      }

      const { ranges } = SHIPPED.parts
      const trains = trainNames(log, format).map((name) => examine(log, format, name, ranges))
      await makeFolder(out).catch(failedAt(out))
      await writeAtomically(join(out, 'readings.csv'), readingsCsv(log))
      await writeAtomically(join(out, 'findings.csv'), findingsCsv(log, trains, language))
      summarise(
        log,
        sumOf(
          trains.flatMap((it) => it.findings),
          ({ rows }) => rows.length,
        ),
      )
      tell(cliPhrases.written, { path: out })
    })
}

function summarise({ tables }: Log, findings: number) {
  const byId = new Map(tables.flatMap(({ columns }) => columns.map((it) => [it.id, it] as const)))
  for (const { heading, doubt, proposed } of byId.values()) {
    if (!doubt || !isVariable(proposed.variable)) continue
    const meaning = [say(nameOf(proposed.variable, proposed.stage), language), proposed.unit]
    warn(message(phrases.guessed, { heading, meaning: meaning.filter(Boolean).join(', ') }))
  }
  tell(phrases.read, {
    rows: sumOf(tables, ({ times, columns }) => (columns.length ? times.length : 0)),
    known: countWhere(byId.values(), ({ proposed }) => proposed.variable),
    columns: byId.size,
    findings,
  })
}
