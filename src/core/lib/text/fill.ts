/** Fills a prompt's blanks in one pass, so that braces in what is filled in stay as they are. */
export function fill(paragraphs: string | string[], blanks: Record<string, string>): string {
  return [paragraphs]
    .flat()
    .join('\n\n')
    .replace(/\{(\w+)\}/g, (blank, name: string) =>
      Object.hasOwn(blanks, name) ? (blanks[name] ?? blank) : blank,
    )
}
