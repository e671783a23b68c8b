// JSON and YAML as they were before a word processor, a web page or an editor's tabs had them.
// Every line keeps its number, so that a message can still name it.

const ODD_SPACES = /[\p{Zs}\u200b\ufeff]/gu
const STRING_OR_NOT = /("[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?)|[^"]+/g
/** As a field's value, `0,5` has one reading. `1,234` has two, and stays an error. */
const DECIMAL_COMMA = /(:\s*\d+),(?=\d\d?\b)/g
/** A line's indentation, its list mark, and its field's name up to the value. */
const YAML_LEAD = /^[^\S\n]*(?:-[^\S\n]+)?(?:[\p{L}\p{N}_ -]+:[^\S\n]+)?/gmu

/** Blanks the words above the line that `opening` finds, unless they hold `code`. */
function untitled(text: string, opening: RegExp, code: RegExp) {
  const title = text.slice(0, Math.max(text.search(opening), 0))
  return code.test(title) ? text : title.replace(/.+/g, '') + text.slice(title.length)
}

/** What is inside a string stays. */
export function plainJson(typed: string): string {
  const json = untitled(typed, /^\{/m, /[{[]|\/\*/)
  // With both kinds of quote, the curly ones may be the author's own.
  const quoted = json.includes('"') ? json : json.replace(/[“”„]/g, '"')
  return quoted.replace(STRING_OR_NOT, (part, string?: string) =>
    string
      ? string.replaceAll('\t', '\\t')
      : part.replace(ODD_SPACES, ' ').replace(DECIMAL_COMMA, '$1.'),
  )
}

/** One text for each width that a tab may have had. */
export function plainYamls(typed: string): string[] {
  const spaced = typed.replace(YAML_LEAD, (lead) => lead.replace(ODD_SPACES, ' '))
  const yaml = untitled(spaced, /^\p{L}[\p{L}_ ]*:/mu, /^[ \t]*[-[{?]|:/m)
  const widths = /^ *\t/m.test(yaml) ? [2, 4, 8] : [2]
  return widths.map((width) =>
    yaml.replace(/^[ \t]+/gm, (lead) => lead.replaceAll('\t', ' '.repeat(width))),
  )
}
