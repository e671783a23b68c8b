import { RESPONSE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import { answerLength, bareScores } from '#core/model/long-text'
import { Block, Line } from './block'

type Holder = Record<string, unknown>

/** The part of a kind's body that is long text: where it is, and what results need of it. */
interface LongPart {
  within?: string
  name: string
  summaryOf: (part: never) => unknown
}

const LONG_PARTS = new Map<string, LongPart>([
  [RESPONSE.name, { name: 'answer', summaryOf: answerLength }],
  [SCORING.name, { within: 'form', name: 'criterion_scores', summaryOf: bareScores }],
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
  private readonly summaries = new Map<string, unknown>()

  /** `ledger` tells which case a scoring is in. */
  record(record: JournalRecord, ledger: Ledger): JournalRecord {
    return withLongPart(record, (part, { summaryOf }) => {
      if (part instanceof Line) return part
      const { caseKey, responseKey = '' } = record.body as Record<string, string | undefined>
      const inCase = caseKey ?? ledger.get(RESPONSE, responseKey)?.caseKey ?? ''
      return this.pack(part, summaryOf(part as never), inCase)
    })
  }

  readonly pack = <Value, Summary>(
    value: Value,
    summary: Summary,
    caseKey: string,
  ): Line<Value, Summary> => {
    // Answers and scores are loaded by different work, so they do not share blocks.
    const name = typeof summary + caseKey
    let block = this.filling.get(name)
    if (!block?.isOpen) this.filling.set(name, (block = new Block()))
    return new Line(block, block.add(JSON.stringify(value)), this.shared(summary))
  }

  /** Few combinations of scores occur, so each is held once. */
  private shared<Summary>(summary: Summary) {
    const json = JSON.stringify(summary)
    if (!this.summaries.has(json)) this.summaries.set(json, summary)
    return this.summaries.get(json) as Summary
  }
}
