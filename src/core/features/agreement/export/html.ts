import type { ReportDocument } from '../view/document'
import { blockMarkup, element, summaryMarkup, type Markup } from '../view/markup'
import reportStyle from '../view/report.css?raw'
import pageStyle from './page.css?raw'

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? '')

export function htmlOf(node: Markup | string): string {
  if (typeof node === 'string') return escaped(node)
  let html = `<${node.tag}`
  for (const name in node.attributes) {
    const value = node.attributes[name]
    if (value === undefined) continue
    html += ` ${name}="${typeof value === 'number' ? Number(value.toFixed(2)) : escaped(value)}"`
  }
  if (node.tag === 'img') return `${html}>`
  return `${html}>${node.children.map(htmlOf).join('')}</${node.tag}>`
}

/** Above a site's page: whose it is, and its other pages. */
interface Masthead {
  name?: string
  logo?: string
  links: { text: string; href: string }[]
}

function mastheadMarkup({ name, logo, links }: Masthead) {
  const others = links.map(({ text, href }) => element('a', { href }, text))
  return element(
    'div',
    { class: 'masthead' },
    logo && element('img', { src: logo, alt: '' }),
    element('b', {}, name),
    others,
  )
}

/** One file with no script, that asks the network for nothing. */
export function reportHtml(
  { language, title, scope, summary, sections }: ReportDocument,
  masthead?: Masthead,
): string {
  const body = [
    ...(masthead ? [mastheadMarkup(masthead)] : []),
    element('header', {}, element('h1', {}, title), element('p', { class: 'report-muted' }, scope)),
    summaryMarkup(summary),
    element(
      'nav',
      {},
      sections.map(({ id, title }) => element('a', { href: `#${id}` }, title)),
    ),
    ...sections.map(({ id, title, blocks }) =>
      element('section', { id }, element('h2', {}, title), blocks.map(blockMarkup)),
    ),
  ]
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${masthead?.logo ? '; img-src data:' : ''}">
<title>${escaped(title)}</title>
<style>${pageStyle}${reportStyle}</style>
</head>
<body>
<main class="report">
${body.map(htmlOf).join('\n')}
</main>
</body>
</html>
`
}
