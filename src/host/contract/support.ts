/** In the page's address, it starts the check. */
export const CHECK_QUERY = '?check'

export interface Checked {
  step: 'save' | 'reopen' | 'sign' | 'editor' | 'index'
  /** Where it failed, as `traceOf` says it. */
  failure?: string
}

/** It holds no name, path or text of a user's. */
export interface CheckReport {
  text: string
  passed: boolean
}

/** For whoever installs or mends Osmark. It needs no workspace. */
export interface SupportApi {
  /** Tries the Host's steps in a scratch workspace, and reports them with the page's own. */
  check(ofPage: Checked[], browser: string): Promise<Checked[]>
  /** Writes the last check's report, with the log of errors, and gives its path. */
  saveReport(folder: string): Promise<string>
  logError(trace: string): Promise<void>
}
