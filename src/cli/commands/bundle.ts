import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { InvalidArgumentError, type Command } from 'commander'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { bundlePhrases as phrases } from '#core/features/anonymize/bundle.phrases'
import { loadScanner } from '#core/features/anonymize/load'
import {
  latestPublicVersion,
  planBundle,
  type BundlePlan,
  type PlannedCase,
} from '#core/features/releases/bundle/plan'
import {
  bundledCase,
  isBlocked,
  MANIFEST,
  type BundleOptions,
} from '#core/features/releases/bundle/write-bundle'
import type { OutputFiles } from '#core/lib/formats/files'
import { message } from '#core/lib/text/message'
import { hasErrors, Refusal, type Problem } from '#core/lib/text/problem'
import { placeOf } from '#core/model/layout'
import { refuseToPublishIn } from '#host/storage/disk/published'
import { openSource } from '#host/storage/disk/sources'
import { writePublic } from '#host/storage/disk/write'
import { cliPhrases } from '../cli.phrases'
import { chooseAmong, FOLDERS_HELP, readFolders } from '../inputs'
import { report, showProgress, tell } from '../terminal'

interface Options extends BundleOptions {
  out: string
  benchmarkVersion?: string
}

export function register(program: Command): void {
  program
    .command('bundle')
    .description('write the public cases, anonymized and without golds')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--out <dir|file.zip>', 'where to write the bundle')
    .option('--anonymize', 'apply the proposed replacements')
    .option('--waive <reason>', 'accept the open findings, and record why', someText)
    .option('--opaque-ids', 'use case ids that do not tell the family, and print which is which')
    .option('--benchmark-version <version>', 'take the cases of this version')
    .action(async (folders: string[], options: Options) => {
      const { benchmark, problems } = await readFolders(folders)
      if (hasErrors(problems)) throw new Refusal(phrases.mendFirst)
      const version = chooseAmong(
        benchmark,
        latestPublicVersion(benchmark),
        options.benchmarkVersion,
      )
      const plan = await planBundle(
        benchmark,
        await loadScanner(),
        (done, total) => showProgress(phrases.progress, { done, total }),
        version,
      )
      showProgress()
      const blocked = plan.cases.filter((planned) => isBlocked(planned, options))
      report([...warningsOf(plan), ...blocked.flatMap(errorsOf)])
      if (blocked.length > 0) tell(phrases.useAFlag)
      const { checkedBundle } = await import('#core/features/releases/bundle/checked-bundle')
      const files = checkedBundle(benchmark, plan.cases, options)
      checkTarget(options.out, folders, files)
      await writePublic(options.out, files)
      if (options.opaqueIds)
        for (const planned of plan.cases)
          process.stdout.write(
            `${planned.version},${planned.caseId},${bundledCase(planned, options).case_id}\n`,
          )
      tell(cliPhrases.written, { path: options.out })
      tell(phrases.readIt)
    })
}

function someText(reason: string) {
  if (!reason.trim()) throw new InvalidArgumentError('Give the reason.')
  return reason
}

const fileOf = ({ version, caseId }: Pick<PlannedCase, 'version' | 'caseId'>) =>
  `${version}/${caseId}.md`

function warningsOf({ cases, leftOut }: BundlePlan): Problem[] {
  return [
    ...leftOut.map((entry) => [entry, message(phrases.leftOut, { reason: entry.reason })] as const),
    ...cases.filter(({ trimmed }) => trimmed).map((entry) => [entry, phrases.trimmed] as const),
  ].map(([entry, text]) => ({ severity: 'warning', file: fileOf(entry), message: text }))
}

function errorsOf(planned: PlannedCase): Problem[] {
  return planned.findings.map(({ field, kind, text, replacement }) => ({
    severity: 'error',
    file: fileOf(planned),
    place: field,
    message: message(phrases.finding, { kind: kindPhrases[kind], text, replacement }),
  }))
}

/** A bundle must not overwrite the originals, nor lie among files that would go out with it. */
function checkTarget(out: string, inputs: string[], files: OutputFiles) {
  if (inputs.some((input) => resolve(input) === resolve(out)))
    throw new Refusal(phrases.outIsInput, { out })
  if (/\.zip$/i.test(out) || !existsSync(out)) return refuseToPublishIn(out)
  const { paths } = openSource(out)
  const isReplaced = (path: string) => paths.includes(MANIFEST) && files.has(path)
  const stranger = paths.find((path) => placeOf(path)?.depth === 0 && !isReplaced(path))
  if (stranger) throw new Refusal(phrases.outNotEmpty, { out, file: stranger })
  refuseToPublishIn(out)
}
