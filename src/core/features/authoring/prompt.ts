import { fill } from '#core/lib/text/fill'
import { writeCase } from '#core/model/case-file'
import type { CaseDocument } from '#core/model/case.schema'
import type { Prompts } from '#core/model/pack-parts.schema'
import type { Criterion } from '#core/model/pack.schema'
import type { WholePack } from '#core/model/whole-pack'

export interface Prompt {
  system: string
  user: string
}

/**
 * All that a model is sent for one case. It takes the public half alone, so no gold can enter it.
 * `shownId` replaces the case's id, which spells out its family.
 */
export function promptFor(pack: WholePack, source: CaseDocument, shownId?: string): Prompt {
  const wording = pack.prompts.subject
  const text = writeCase(source).trimEnd()
  return {
    system: fill(wording.system.join('\n'), {
      field: pack.name[wording.language],
      answerFields: pack.criteria.map((criterion) => fieldLine(wording, criterion)).join('\n'),
    }),
    user: fill(wording.user.join('\n'), {
      case: shownId && source.case_id ? text.replaceAll(source.case_id, () => shownId) : text,
    }),
  }
}

/** A criterion that the committee has added is asked for by its name. */
function fieldLine(wording: Prompts['subject'], { key, name, answer, parts = [] }: Criterion) {
  const shape = fill(wording.shapes[answer], { parts: parts.map((part) => part.key).join(', ') })
  const ask = Object.hasOwn(wording.asks, key) ? wording.asks[key] : `${name[wording.language]}.`
  return `- ${key} (${shape}): ${ask}`
}
