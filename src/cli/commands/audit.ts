import type { Command } from 'commander'
import { plansOf } from '#core/features/agreement/plan'
import { auditPhrases as phrases } from '#core/features/audit/audit.phrases'
import { awaitsAudit, drawAudit, LEAST_SAMPLE } from '#core/features/audit/draw'
import { auditList } from '#core/features/audit/judged'
import { oneLeaderboard } from '#core/features/audit/rows'
import { timestamp } from '#core/lib/clock'
import { writeCsv } from '#core/lib/formats/csv'
import { writeJson } from '#core/lib/formats/structured'
import { compareText } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { drawPath } from '#core/model/audit'
import { scoreSheet } from '#core/scoring/score-sheet'
import { writeOutput } from '#host/storage/disk/write'
import { cliPhrases } from '../cli.phrases'
import { chooseVersion, FOLDERS_HELP, readValidFolders } from '../inputs'
import { wholeNumber } from '../whole-number'
import { tell, warn } from '../terminal'

interface Options {
  size: number
  seed: number
  subject?: string
  out: string
  benchmarkVersion?: string
}

export function register(program: Command): void {
  program
    .command('audit')
    .description(
      'draw the cases that people must score of each model that only the panel has scored',
    )
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption(
      '--size <n>',
      'how many cases to draw for each model',
      wholeNumber(LEAST_SAMPLE, 100_000),
    )
    .option('--seed <n>', 'the same seed gives the same draw', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--subject <id>', 'only this model')
    .requiredOption('--out <dir>', 'where to record the draw, to lay over the benchmark')
    .option('--benchmark-version <version>', 'the version to score (default: the latest scored)')
    .action(audit)
}

async function audit(folders: string[], { size, seed, subject, out, benchmarkVersion }: Options) {
  const benchmark = await readValidFolders(folders, { scoresOnly: true })
  const sheet = scoreSheet(benchmark, chooseVersion(benchmark, benchmarkVersion))
  const models = oneLeaderboard(sheet, plansOf(benchmark))
    .models.filter(
      (model) =>
        awaitsAudit(model) && (subject ?? model.standing.subject) === model.standing.subject,
    )
    .sort((a, b) => compareText(a.standing.name, b.standing.name))
  if (subject && models.length === 0) throw new Refusal(phrases.notAwaiting, { subject })
  if (models.length === 0) warn(phrases.nobody)

  const files = new Map<string, string>()
  const rows = models.flatMap((model) => {
    const { name, subject: id } = model.standing
    const draw = model.hasDraw ? undefined : drawAudit(model, size, seed, timestamp())
    if (draw) files.set(drawPath(draw), writeJson(draw))
    else warn(message(phrases.drawnBefore, { subject: name }))
    const cases = model.cases.map((one) => ({
      ...one,
      isDrawn: draw?.cases.includes(one.case.id) ?? one.isDrawn,
    }))
    return auditList({ cases })
      .sort(
        (a, b) => compareText(a.case.id, b.case.id) || compareText(a.response.run, b.response.run),
      )
      .map(({ case: entry, response, reason }) => [id, entry.id, response.run, reason])
  })
  await writeOutput(out, files)
  process.stdout.write(writeCsv(['subject_id', 'case_id', 'run_id', 'reason'], rows))
  if (files.size) tell(cliPhrases.written, { path: out })
}
