import { isRecord } from '#core/lib/collections'

/** A message's content is text, or a list of chunks among which the model's reasoning may stand. */
export function textOfContent(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  const isAnswer = ({ type = 'text', thought }: Record<string, unknown>) =>
    !thought && (type === 'text' || type === 'output_text')
  return content
    .map((chunk: unknown) => textOfContent(isRecord(chunk) ? isAnswer(chunk) && chunk.text : chunk))
    .join('')
}
