import { ATTACHMENT } from '#core/journal/kinds'
import { change, type Change } from '#core/journal/record'
import { cleanText } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { editionPrompt, promptPath } from '#core/model/edition-prompt'
import { asksAboutTheCase, parseTemplate } from '#core/model/prompt'
import { promptPhrases as phrases } from '#core/model/prompt.phrases'
import type { PacksApi } from '#host/contract/packs'
import type { HostContext } from '#host/storage/context'
import { readNamed } from '#host/storage/disk/named-file'

function promptChange(version: string, text: string): Change {
  const path = promptPath(version)
  return change(ATTACHMENT, path, { path, text })
}

/** A prompt that is lent becomes the edition's own once it is sent, so that no later change to its lender moves it. */
export function keepLentPrompt(benchmark: Benchmark, version: string): Change[] {
  const { source, text } = editionPrompt(benchmark, version)
  return source === 'lent' ? [promptChange(version, text)] : []
}

export function promptsService(
  context: HostContext,
): Pick<PacksApi, 'prompt' | 'readPrompt' | 'savePrompt'> {
  return {
    async prompt(version) {
      const { source, template, text, isFixed } = editionPrompt(
        context.session().benchmark(),
        version,
      )
      return { source, template, text, isFixed }
    },

    async readPrompt(path) {
      context.session('committee')
      return readNamed(context.picked(path), async (bytes) => {
        const text = cleanText(bytes)
        return { text, template: parseTemplate(text) }
      })
    },

    async savePrompt(version, typed) {
      const { secretsInPrompt } = await import('#core/features/anonymize/leaks/known')
      const session = context.session('committee')
      const benchmark = session.benchmark()
      // As an export would read it back.
      const text = cleanText(Buffer.from(typed))
      const template = parseTemplate(text)
      if (editionPrompt(benchmark, version).isFixed) throw new Refusal(phrases.fixed, { version })
      if (!asksAboutTheCase(template, packOf(benchmark, { version })))
        throw new Refusal(phrases.noCase)
      const found = secretsInPrompt(text, benchmark).join(', ')
      if (found) throw new Refusal(phrases.leaks, { found })
      await session.commit([promptChange(version, text)])
    },
  }
}
