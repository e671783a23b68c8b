import type { Command } from 'commander'
import { describeChanges } from '#core/features/releases/changes'
import { compareReleases, type Movement } from '#core/features/releases/compare'
import { comparePhrases } from '#core/features/releases/releases.phrases'
import { writeColumns, type Columns } from '#core/lib/formats/csv'
import { intactRelease } from '#host/features/releases/read'
import { RELEASE_HELP } from '../release/options'
import { tell, warn } from '../terminal'

const COLUMNS: Columns<Movement> = {
  subject_id: ({ subject }) => subject,
  subject_version: ({ subjectVersion }) => subjectVersion,
  q_before: ({ before }) => before?.q.toFixed(4),
  q_after: ({ after }) => after?.q.toFixed(4),
  difference: ({ difference }) => difference?.toFixed(4),
  ci_low: ({ interval }) => interval?.low.toFixed(4),
  ci_high: ({ interval }) => interval?.high.toFixed(4),
}

export function register(program: Command): void {
  program
    .command('compare')
    .description('say what changed between two releases, and print each change in Q as CSV')
    .argument('<before>', RELEASE_HELP)
    .argument('<after>', 'the later one')
    .action(compare)
}

async function compare(before: string, after: string) {
  const [first, second] = [await intactRelease(before), await intactRelease(after)]
  const { changes, incomparable, movements } = compareReleases(first.payload, second.payload)
  for (const line of describeChanges(changes)) tell(line)
  if (incomparable) warn(comparePhrases[incomparable])
  process.stdout.write(writeColumns(COLUMNS, movements))
}
