import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'
import { encodeText } from '#core/lib/text/decode'
import type { CaseContent } from '#core/model/case.schema'
import type { GoldProof, Statement } from '#core/model/release.schema'
import type { SecretKey } from '#core/model/signing-keys.schema'
import { canonicalJson, sha256Of, wellFormed } from './canonical'

/** It covers all that a response is scored against, and neither the edition nor anyone's id. */
export function proofOf(entry: CaseContent, secret: SecretKey): GoldProof | undefined {
  if (!entry.gold) return undefined
  const { case_id } = entry.document
  const { benchmark_version, gold_author_id, gold_reviewer_id, ...answer } = entry.gold.answer
  const { genericFails = {}, caseFails = [], checklists = {}, waysToAct = [] } = entry.details
  const details = { genericFails, caseFails, checklists, waysToAct }
  const salt = bytesToHex(hmac(sha256, hexToBytes(secret.saltSecret), encodeText(case_id)))
  return { format: 1, case_id, salt, gold: wellFormed({ ...answer, case_id, details }) }
}

export function commitmentTo({ salt, gold }: GoldProof): string {
  return sha256Of(salt + canonicalJson(wellFormed({ gold }).gold))
}

export function proves(proof: GoldProof, { cases }: Statement): boolean {
  return cases.find(({ id }) => id === proof.case_id)?.gold_sha256 === commitmentTo(proof)
}
