import type { Evidence } from '#core/features/evidence/evidence.schema'
import type { LogFormat, LogView } from '#core/model/log-settings.schema'

export interface EvidenceEntry extends Omit<Evidence, 'caseKey' | 'file'> {
  key: string
  mayChange: boolean
}

/** A case's private files. Each crosses gzipped, in base64. */
export interface EvidenceApi {
  /** For a member who may not see them, only how many there are. */
  list(caseKey: string): Promise<{ entries: EvidenceEntry[]; withheld: number }>
  /** With a `view`, it is a log. Gives its key. */
  attach(caseKey: string, file: { name: string; data: string; view?: LogView }): Promise<string>
  read(key: string): Promise<string>
  setView(key: string, view: LogView): Promise<void>
  setRemoved(key: string, removed: boolean): Promise<void>
  /** Writes it, no longer sealed, in a folder. Gives its path. */
  saveCopy(key: string, folder: string): Promise<string>
  /** What was said of an earlier log with these columns. */
  rememberedFormat(columns: string[]): Promise<LogFormat | undefined>
  rememberFormat(columns: string[], format: LogFormat): Promise<void>
}
