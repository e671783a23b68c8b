/** The cells of a Markdown table, header first. Lines that are not table rows are passed over. */
export function readMarkdownTable(markdown: string): string[][] {
  return markdown
    .split('\n')
    .filter((line) => line.includes('|'))
    .map(cellsOf)
    .filter((cells, index) => index !== 1 || !cells.every((cell) => /^:?-+:?$/.test(cell)))
}

function cellsOf(line: string) {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'))
}

export function writeMarkdownTable([header = [], ...rows]: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n')
}
