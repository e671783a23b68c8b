import { message, type Message } from '#core/lib/text/message'
import { logPhrases as phrases, variableNames } from './log.phrases'
import type { Variable } from './variables'

export function ofStage(name: Message, stage: number): Message {
  return stage ? message(phrases.ofStage, { name, stage }) : name
}

export const nameOf = (variable: Variable, stage: number): Message =>
  ofStage(variableNames[variable], stage)

export function trainName(train: string): Message {
  const [, name = '', pass] = /^(.*?) ?(?:\bP(\d))?$/.exec(train) ?? []
  const own = name ? message(name.length > 2 ? phrases.named : phrases.train, { name }) : undefined
  if (!pass) return own ?? phrases.noTrain
  const what = message(phrases.pass, { pass })
  return own ? message(phrases.about, { subject: own, what }) : what
}
