import { Parser } from 'htmlparser2'
import { LIMITS, tooDeep } from './limits'

/** Meets each tag, without its prefix, and refuses nesting that a tree could not be built for. */
export function walkMarkup(
  text: string,
  kind: 'xml' | 'html',
  meet?: (name: string, attributes: Record<string, string>) => void,
): void {
  let depth = 0
  const handler: ConstructorParameters<typeof Parser>[0] = {
    onopentag(name, attributes) {
      if (++depth > LIMITS.nesting) throw tooDeep()
      meet?.(name.slice(name.indexOf(':') + 1), attributes)
    },
    onclosetag: () => void depth--,
  }
  new Parser(handler, { xmlMode: kind === 'xml' }).end(text)
}
