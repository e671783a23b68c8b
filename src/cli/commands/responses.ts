import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { InvalidArgumentError, type Command } from 'commander'
import { destinationIn } from '#core/io/responses/cases'
import { fieldsOf, withColumn, type Field } from '#core/io/responses/fields'
import { guessMapping } from '#core/io/responses/guess'
import { planImport, type ImportPlan } from '#core/io/responses/plan'
import { responseCommand as phrases } from '#core/io/responses/responses.phrases'
import type { ResponseTable } from '#core/io/responses/table'
import { promptRecord, responseFile } from '#core/io/write-benchmark'
import { groupBy } from '#core/lib/collections'
import { foldToKey } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { hasErrors, Refusal } from '#core/lib/text/problem'
import { readResponsesFile } from '#host/storage/disk/responses-file'
import { writeOutput } from '#host/storage/disk/write'
import { cliPhrases } from '../cli.phrases'
import { correctionIn, type Correction } from '../column-option'
import { FOLDERS_HELP, readValidFolders } from '../inputs'
import { print, report, showProgress, tell, warn } from '../terminal'
import { askToRegister } from '../to-register'

interface Options {
  from: string
  out: string
  sheet?: string
  column?: Correction[]
  subject?: string
  subjectVersion?: string
  provider?: string
  date?: string
  run?: string
  benchmarkVersion?: string
  confidenceAsShare?: boolean
  skipInvalid?: boolean
  dryRun?: boolean
}

export function register(program: Command): void {
  program
    .command('responses')
    .description('turn a JSONL file or a spreadsheet of responses into responses/')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption(
      '--from <file>',
      'a JSONL, CSV or xlsx file with one response in each row, or an evaluation tool’s log',
    )
    .requiredOption('--out <dir>', 'where to write the new responses', folderIn)
    .option('--sheet <name>', 'the sheet to read (default: the likeliest)')
    .option(
      '--column <title=field>',
      'what a column holds; repeat it, or leave the field out to skip the column',
      correctionIn,
    )
    .option('--subject <id>', 'the model of every row')
    .option('--subject-version <version>', 'the model’s version in every row')
    .option('--provider <name>', 'the maker of a model that is not in the registry')
    .option('--date <date>', 'when every row was answered')
    .option('--run <run>', 'the run of every row: its id, or its number in that day')
    .option('--benchmark-version <version>', 'the version that every row answers')
    .option('--confidence-as-share', 'the confidence runs from 0 to 1')
    .option('--skip-invalid', 'write the valid rows even if others have errors')
    .option('--dry-run', 'print the mapping and the problems, and write nothing')
    .action(importResponses)
}

async function importResponses(folders: string[], options: Options) {
  const { from: file, out } = options
  // What an earlier run wrote counts as held, so it is never written over.
  const earlier = existsSync(join(out, 'responses')) ? [out] : []
  const read = await readValidFolders([...new Set([...folders, ...earlier])])
  const benchmark = destinationIn(read, options.benchmarkVersion)
  const fields = fieldsOf(benchmark.pack)
  const tables = await readResponsesFile(file, fields)
  const table = chosenSheet(tables, options.sheet)
  const mapping = {
    columns: corrected(guessMapping(table, benchmark).columns, table, fields, options.column),
    given: {
      subject_id: options.subject,
      subject_version: options.subjectVersion,
      provider: options.provider,
      timestamp_utc: options.date,
      run_id: options.run,
      benchmark_version: options.benchmarkVersion,
    },
    confidenceAsShare: options.confidenceAsShare ?? false,
  }
  for (const [at, title] of table.titles.entries()) print(`${title}=${mapping.columns[at]}`)

  const plan = await planImport(table, mapping, benchmark, (done, total) =>
    showProgress(phrases.progress, { done, total }),
  )
  showProgress()
  report(plan.problems.map((problem) => ({ ...problem, file })))
  const { added, same, leftOut } = plan
  tell(phrases.tally, { added: added.length, same, leftOut })
  if (hasErrors(plan.problems) && !(options.skipInvalid && added.length + same > 0))
    throw new Refusal(phrases.nothingWritten)
  if (added.length && !options.dryRun) await write(plan, out)
}

async function write({ added, subjects }: ImportPlan, out: string) {
  // A case at a time, so that the text of all the files is never held at once.
  for (const [entry, own] of groupBy(added, (response) => response.entry))
    await writeOutput(
      out,
      new Map(
        own.flatMap(({ content }) => [
          ...promptRecord(entry, content),
          responseFile(entry, content),
        ]),
      ),
    )
  for (const subject of subjects) await askToRegister(subject, out)
  tell(cliPhrases.written, { path: out })
}

function chosenSheet(tables: [ResponseTable, ...ResponseTable[]], name?: string) {
  const names = tables.map(({ sheet }) => sheet).join(', ')
  const table =
    name === undefined
      ? tables[0]
      : tables.find(({ sheet }) => foldToKey(sheet) === foldToKey(name))
  if (!table) throw new Refusal(phrases.noSuchSheet, { name: name ?? '', names })
  if (name === undefined && tables.length > 1)
    warn(message(phrases.otherSheets, { name: table.sheet, names }))
  return table
}

function corrected(
  guessed: string[],
  { titles }: ResponseTable,
  fields: Field[],
  corrections: Correction[] = [],
) {
  let columns = guessed
  for (const [name, key] of corrections) {
    const column = titles.findIndex((title) => foldToKey(title) === foldToKey(name))
    const field = fields.find((one) => one.key === key)
    if (column < 0) throw new Refusal(phrases.noSuchColumn, { name, names: titles.join(', ') })
    if (key && !field)
      throw new Refusal(phrases.noSuchField, {
        name: key,
        names: fields.map((one) => one.key).join(', '),
      })
    columns = withColumn(columns, column, field)
  }
  return columns
}

function folderIn(path: string) {
  // A second run would replace the zip, and with it what the first one wrote.
  if (/\.zip$/i.test(path)) throw new InvalidArgumentError('Give a folder, not a zip.')
  return path
}
