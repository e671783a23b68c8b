import { mayWrite } from '#core/features/authoring/permissions'
import { goldReviewerOf } from '#core/journal/gold-reviews'
import type { Ledger } from '#core/journal/ledger'
import { hasJoined } from '#core/journal/links'
import { change, defineKind, randomKey, type Change } from '#core/journal/record'
import type { Viewer } from '#core/journal/remembered'
import { latest, removalWins } from '#core/model/merge'
import { Evidence, EvidenceFile, type EvidenceType } from './evidence.schema'

// Evidence is no part of the `Benchmark`, from which every prompt, export and release is made.

export const EVIDENCE = defineKind('evidence', Evidence, removalWins())
export const EVIDENCE_FILE = defineKind('evidence-file', EvidenceFile, latest)

export const PICTURE_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp']

const SIGNATURES: [EvidenceType, RegExp][] = [
  ['pdf', /^%PDF-/],
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['webp', /^RIFF.{4}WEBP/s],
]

/** By a file's first bytes, whatever its name. */
export function typeOfFile(bytes: Uint8Array): EvidenceType | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12))
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
}

export const storedBytes = (data: string): number => Math.floor((data.length * 3) / 4)

export function evidenceOf(ledger: Ledger, caseKey: string): [key: string, body: Evidence][] {
  return ledger.all(EVIDENCE).filter(([, evidence]) => evidence.caseKey === caseKey)
}

export function attacherOf(ledger: Ledger, key: string): string | undefined {
  return ledger.history(EVIDENCE, key)[0]?.author
}

/** It names the plant, so someone who only reviews sees it only for a case that is given to them. */
export function maySeeEvidence({ member, ledger }: Viewer, caseKey: string): boolean {
  return mayWrite(member) || hasJoined(ledger) || goldReviewerOf(ledger, caseKey) === member.id
}

export function copiesOfEvidence(ledger: Ledger, from: string, to: string): Change[] {
  return evidenceOf(ledger, from).map(([, evidence]) =>
    change(EVIDENCE, randomKey(), { ...evidence, caseKey: to }),
  )
}
