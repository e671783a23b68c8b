import type { Command } from 'commander'
import { anonymizePhrases as phrases } from '#core/features/anonymize/anonymize.phrases'
import { bundlePhrases } from '#core/features/anonymize/bundle.phrases'
import { glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { scanFile } from '#core/features/anonymize/scan-file'
import { countWhere } from '#core/lib/collections'
import { writeJson } from '#core/lib/formats/structured'
import { readLimited } from '#host/storage/disk/sources'
import { reasonOf } from '#host/storage/reason'
import { readValidFolders } from '../inputs'
import { print, report, tell } from '../terminal'

interface Options {
  json?: boolean
  doubtful?: boolean
  glossary?: string
}

export function register(program: Command): void {
  program
    .command('scan')
    .description('find identifying text in text or case files; exit 1 if there is any')
    .argument('<file...>', 'text files, however they were saved')
    .option('--json', 'print an array of {file, kind, text, start, end, replacement}')
    .option('--doubtful', 'add the words that a person should look at; they leave the status 0')
    .option('--glossary <folder>', 'also find the names in this exported benchmark’s glossary')
    .action(async (files: string[], options: Options) => {
      const glossary = options.glossary
        ? glossaryOf(await readValidFolders([options.glossary]))
        : []
      const scanner = await loadScanner()
      const cleared = options.doubtful ? [] : undefined
      let unread = false
      const findings = files.flatMap((file) => {
        try {
          return scanFile(scanner, file, readLimited(file), { glossary, cleared }).map((found) => ({
            file,
            ...found,
          }))
        } catch (error) {
          unread = true
          report([{ severity: 'error', file, message: reasonOf(error) }])
          return []
        }
      })
      if (options.json) process.stdout.write(writeJson(findings.map(({ line, ...rest }) => rest)))
      else
        for (const { file, line, kind, text, replacement } of findings)
          print(
            `${file}:${line}: ${kind}: ${text}${kind === 'doubtful' ? '' : ` → ${replacement}`}`,
          )
      const count = countWhere(findings, ({ kind }) => kind !== 'doubtful')
      if (count > 0 || unread) process.exitCode = 1
      if (options.json || unread) return
      tell(phrases.found, { count })
      if (options.doubtful) tell(phrases.doubtful, { count: findings.length - count })
      tell(bundlePhrases.readIt)
    })
}
