import type { Command } from 'commander'
import { releasePhrases } from '#core/features/releases/releases.phrases'
import { verifyPhrases } from '#core/features/releases/signing.phrases'
import { proofOf, proves } from '#core/features/releases/signing/commitment'
import { writeJson } from '#core/lib/formats/structured'
import { Refusal } from '#core/lib/text/problem'
import { normalCaseId } from '#core/model/case-file'
import { intactRelease } from '#host/features/releases/read'
import { cliPhrases } from '../cli.phrases'
import { FOLDERS_HELP, readValidFolders } from '../inputs'
import { openKey, refuseIfUnfit, writePrivate } from '../release/key'
import { RELEASE_HELP } from '../release/options'
import { tell } from '../terminal'

interface Options {
  release: string
  case: string
  key: string
  out: string
}

export function register(program: Command): void {
  program
    .command('prove')
    .description(
      'write the proof that one gold has not changed since a release; it shows that gold',
    )
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--release <release>', RELEASE_HELP)
    .requiredOption('--case <id>', 'the case whose gold is shown')
    .requiredOption('--key <file>', 'the key that froze the release')
    .requiredOption('--out <file>', 'where to write the proof')
    .action(prove)
}

/** Writes a proof only if it holds, since showing one gives the gold away. */
async function prove(folders: string[], options: Options) {
  refuseIfUnfit(options.out)
  const { payload } = await intactRelease(options.release)
  const params = { id: normalCaseId(options.case), release: payload.release }
  if (!payload.cases.some(({ id, gold_sha256 }) => id === params.id && gold_sha256))
    throw new Refusal(releasePhrases.noGold, params)
  const secret = await openKey(options.key)
  const proof = (await readValidFolders(folders)).cases
    .filter((entry) => entry.document.case_id === params.id)
    .flatMap((entry) => proofOf(entry, secret) ?? [])
    .find((candidate) => proves(candidate, payload))
  if (!proof) throw new Refusal(verifyPhrases.disproved, params)
  await writePrivate(options.out, writeJson(proof))
  tell(cliPhrases.written, { path: options.out })
}
