import type { Command } from 'commander'
import { waiverLines } from '#core/features/releases/caveats'
import { commandPhrases } from '#core/features/releases/releases.phrases'
import { verifyPhrases as phrases } from '#core/features/releases/signing.phrases'
import { proves } from '#core/features/releases/signing/commitment'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { readKeyList, readProof, verifyPath } from '#host/features/releases/read'
import { RELEASE_HELP } from '../release/options'
import { report, tell, warn } from '../terminal'

export function register(program: Command): void {
  program
    .command('verify')
    .description('check a release’s files and signatures, offline')
    .argument('<release>', RELEASE_HELP)
    .option('--keys <file>', 'the public keys that you trust; one of them must have signed')
    .option('--proof <file>', 'also check the proof of one gold')
    .action(verify)
}

async function verify(path: string, options: { keys?: string; proof?: string }) {
  const trusted = options.keys === undefined ? undefined : readKeyList(options.keys)
  const { verdict, manifest, signers, problems } = await verifyPath(path, trusted)
  report(problems)
  if (verdict === 'broken' || !manifest) throw new Refusal(phrases.broken)

  const { payload } = manifest
  const { release } = payload
  for (const { key, fingerprint, ...signer } of signers)
    tell(phrases.signer, {
      kid: key.kid,
      fingerprint,
      trusted: String(signer.trusted),
      test: String(key.test),
      retired: String(key.retired),
    })
  if (options.keys !== undefined && !signers.some((signer) => signer.trusted))
    throw new Refusal(phrases.noTrustedSigner, { name: options.keys })
  for (const line of waiverLines(payload)) tell(line)
  tell(commandPhrases.payload, { hash: manifest.payload_sha256 })
  if (verdict === 'trusted') tell(phrases.trusted, { release })
  else warn(message(phrases[verdict], { release }))

  if (options.proof === undefined) return
  const proof = readProof(options.proof)
  if (!proves(proof, payload)) throw new Refusal(phrases.disproved, { id: proof.case_id, release })
  tell(phrases.proved, { id: proof.case_id, release })
}
