import type { EvidenceEntry } from '#host/contract/evidence'

/** A log to show: a new file, or one that a case keeps. */
export interface OpenedLog {
  file: File
  evidence?: EvidenceEntry
}
