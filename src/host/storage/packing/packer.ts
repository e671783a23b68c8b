import { RESPONSE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import { answerLength, bareScores } from '#core/model/gist'
import { Block } from './block'
import { packedObject, packingOf } from './packed'

type Holder = Record<string, unknown>

/** The part of a kind's body that is long text: where it is, and what results need of it. */
interface LongPart {
  within?: string
  name: string
  gistOf: (part: never) => unknown
}

const ANSWER: LongPart = { name: 'answer', gistOf: answerLength }
const SCORES: LongPart = { within: 'form', name: 'criterion_scores', gistOf: bareScores }

const LONG_PARTS = new Map([
  [RESPONSE.name, ANSWER],
  [SCORING.name, SCORES],
])

/** The object that holds a record's long part, if it has one. */
function holderIn({ kind, body }: JournalRecord) {
  const long = LONG_PARTS.get(kind)
  const holder = (long?.within ? (body as Holder | null)?.[long.within] : body) as Holder | null
  const part = long && holder?.[long.name]
  return long && holder && part && typeof part === 'object' ? { long, holder, part } : undefined
}

type Replace = (part: object, long: LongPart) => object

/** Replaces the long part of a record that nothing else holds. */
export function replaceLongPart(record: JournalRecord, replace: Replace): void {
  const found = holderIn(record)
  if (found) found.holder[found.long.name] = replace(found.part, found.long)
}

/** The record, or a copy of it if its long part is replaced. */
export function withLongPart(record: JournalRecord, replace: Replace): JournalRecord {
  const found = holderIn(record)
  const part = found && replace(found.part, found.long)
  if (!found || part === found.part) return record
  const { within, name } = found.long
  const holder = { ...found.holder, [name]: part }
  return { ...record, body: within ? { ...(record.body as Holder), [within]: holder } : holder }
}

/** Keeps answers and justifications deflated: as objects they are most of a workspace's memory. */
export class Packer {
  /** The block being filled for each case. Work goes case by case, so it inflates each once. */
  private readonly filling = new Map<string, Block>()
  private readonly gists = new Map<string, unknown>()

  /** `ledger` tells which case a scoring is in. */
  record(record: JournalRecord, ledger: Ledger): JournalRecord {
    return withLongPart(record, (part, long) => {
      const { caseKey, responseKey = '' } = record.body as Record<string, string | undefined>
      return this.pack(part, long, caseKey ?? ledger.get(RESPONSE, responseKey)?.caseKey)
    })
  }

  answer<Part extends object>(part: Part, caseKey: string): Part {
    return this.pack(part, ANSWER, caseKey)
  }

  scores<Part extends object>(part: Part, caseKey: string): Part {
    return this.pack(part, SCORES, caseKey)
  }

  private pack<Part extends object>(part: Part, { name, gistOf }: LongPart, caseKey = ''): Part {
    if (packingOf(part)) return part
    let block = this.filling.get(name + caseKey)
    if (!block?.isOpen) this.filling.set(name + caseKey, (block = new Block()))
    const at = block.add(JSON.stringify(part))
    return packedObject({ block, at, gist: this.shared(gistOf(part as never)) }) as Part
  }

  /** Few combinations of scores occur, so each is held once. */
  private shared(gist: unknown) {
    const json = JSON.stringify(gist)
    if (!this.gists.has(json)) this.gists.set(json, gist)
    return this.gists.get(json)
  }
}
