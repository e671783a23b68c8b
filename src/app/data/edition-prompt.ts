import type { PromptState } from '#host/contract/packs'
import { host } from './host/client'
import { useAnswer, type Answer } from './host/use-answer'

export function useEditionPrompt(version: () => string | undefined): Answer<PromptState> {
  return useAnswer(version, (asked) => host.packs.prompt(asked))
}
