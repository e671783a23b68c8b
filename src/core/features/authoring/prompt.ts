import { fill } from '#core/lib/text/fill'
import { languageOf } from '#core/lib/text/message'
import { writeCase } from '#core/model/case-file'
import type { CaseDocument } from '#core/model/case.schema'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import wording from '#rubrics/ro-v1/prompt.json'

export interface Prompt {
  system: string
  user: string
}

const LANGUAGE = languageOf(wording.language)
const ASKS = new Map(Object.entries(wording.asks))

/**
 * All that a model is sent for one case. It takes the public half alone, so no gold can enter it.
 * `shownId` replaces the case's id, which spells out its family.
 */
export function promptFor(pack: RubricPack, source: CaseDocument, shownId?: string): Prompt {
  const text = writeCase(source).trimEnd()
  return {
    system: fill(wording.system.join('\n'), {
      field: pack.name[LANGUAGE],
      answerFields: pack.criteria.map(fieldLine).join('\n'),
    }),
    user: fill(wording.user.join('\n'), {
      case: shownId && source.case_id ? text.replaceAll(source.case_id, () => shownId) : text,
    }),
  }
}

/** A criterion that the committee has added is asked for by its name. */
function fieldLine({ key, name, answer, parts = [] }: Criterion) {
  const shape = fill(wording.shapes[answer], { parts: parts.map((part) => part.key).join(', ') })
  return `- ${key} (${shape}): ${ASKS.get(key) ?? `${name[LANGUAGE]}.`}`
}
