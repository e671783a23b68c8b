import { dirname } from 'node:path'
import { Secrets } from '#core/features/anonymize/leaks/secrets'
import { editionIn, entriesOf } from '#core/features/releases/edition'
import { signRowNote, type NoteDraft } from '#core/features/releases/row-notes'
import { privateReportFiles } from '#core/features/submissions/private-report'
import type { Language } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import {
  intactRelease,
  keysIn,
  publishedOf,
  readKeyList,
  rootOf,
} from '#host/features/releases/read'
import { writeRowNote, writeSite } from '#host/features/releases/site'
import { refuseIfRetired } from '#host/features/releases/write'
import { writeOutput } from '#host/storage/disk/write'
import { cliPhrases } from '../cli.phrases'
import { chooseVersion } from '../inputs'
import { tell } from '../terminal'
import { readForRelease } from './inputs'
import { openKey } from './key'

// What follows a publication: a provider's report, a note on a row, and the website.

export interface ReportOptions {
  subject: string
  out: string
  lang: Language
  benchmarkVersion?: string
}

export interface NoteOptions extends NoteDraft {
  release: string
  key: string
}

export interface SiteOptions {
  out: string
  keys?: string
  name?: string
  logo?: string
  lang: Language
}

async function guarded(benchmark: Benchmark, version: string) {
  const edition = await editionIn(benchmark, version)
  return { edition, secrets: new Secrets(benchmark, entriesOf(edition)) }
}

export async function report(
  folders: string[],
  { subject, out, lang, benchmarkVersion }: ReportOptions,
): Promise<void> {
  const benchmark = await readForRelease(folders)
  const { edition, secrets } = await guarded(benchmark, chooseVersion(benchmark, benchmarkVersion))
  await writeOutput(out, await privateReportFiles(edition, secrets, subject, lang))
  tell(cliPhrases.written, { path: out })
}

export async function note(
  folders: string[],
  { release, key, ...draft }: NoteOptions,
): Promise<void> {
  const published = publishedOf(await intactRelease(release))
  const [folder, secret] = [dirname(rootOf(release)), await openKey(key)]
  refuseIfRetired(folder, secret.key)
  const { secrets } = await guarded(
    await readForRelease(folders),
    published.statement.benchmark_version,
  )
  const path = await writeRowNote(folder, await signRowNote(published, draft, secret, secrets), [
    secret.key,
  ])
  tell(cliPhrases.written, { path })
}

export async function site(
  folder: string,
  { out, keys, name, logo, lang }: SiteOptions,
): Promise<void> {
  await writeSite(folder, out, keys ? readKeyList(keys) : (keysIn(folder) ?? []), {
    name,
    logo,
    language: lang,
  })
  tell(cliPhrases.written, { path: out })
}
