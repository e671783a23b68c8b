import { Parser } from 'htmlparser2'
import { LIMITS, tooDeep } from './limits'

/**
 * Meets each tag, without its prefix, and refuses nesting that a tree could not be built for.
 * `leave` gets each tag's end, with the text since the last tag.
 */
export function walkMarkup(
  text: string | Iterable<string>,
  kind: 'xml' | 'html',
  meet?: (name: string, attributes: Record<string, string>) => void,
  leave?: (name: string, text: string, parent: string) => void,
): void {
  const open: string[] = []
  let inner = ''
  const handler: ConstructorParameters<typeof Parser>[0] = {
    onopentag(prefixed, attributes) {
      const name = prefixed.slice(prefixed.indexOf(':') + 1)
      if (open.push(name) > LIMITS.nesting) throw tooDeep()
      inner = ''
      meet?.(name, attributes)
    },
    ontext: leave && ((piece) => (inner += piece)),
    onclosetag() {
      const name = open.pop() ?? ''
      leave?.(name, inner, open.at(-1) ?? '')
      inner = ''
    },
  }
  const parser = new Parser(handler, { xmlMode: kind === 'xml' })
  for (const piece of typeof text === 'string' ? [text] : text) parser.write(piece)
  parser.end()
}
