import { waiverLines } from '#core/features/releases/caveats'
import { describeChanges } from '#core/features/releases/changes'
import { compareReleases } from '#core/features/releases/compare'
import { commandPhrases, comparePhrases } from '#core/features/releases/releases.phrases'
import { verifyPhrases as phrases } from '#core/features/releases/signing.phrases'
import { proves } from '#core/features/releases/signing/commitment'
import { writeCsv } from '#core/lib/formats/csv'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { intactRelease, readKeyList, readProof, verifyPath } from '#host/features/releases/read'
import { warn } from '../remarks'
import { report, tell } from '../terminal'

export async function verify(path: string, options: { keys?: string; proof?: string }) {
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

const COLUMNS = [
  'subject_id',
  'subject_version',
  'q_before',
  'q_after',
  'difference',
  'ci_low',
  'ci_high',
] as const

export async function compare(before: string, after: string): Promise<void> {
  const [first, second] = [await intactRelease(before), await intactRelease(after)]
  const { changes, incomparable, movements } = compareReleases(first.payload, second.payload)
  for (const line of describeChanges(changes)) tell(line)
  if (incomparable) warn(comparePhrases[incomparable])
  const rows = movements.map((row) => ({
    subject_id: row.subject,
    subject_version: row.subjectVersion,
    q_before: row.before?.q.toFixed(4),
    q_after: row.after?.q.toFixed(4),
    difference: row.difference?.toFixed(4),
    ci_low: row.interval?.low.toFixed(4),
    ci_high: row.interval?.high.toFixed(4),
  }))
  process.stdout.write(writeCsv(COLUMNS, rows))
}
