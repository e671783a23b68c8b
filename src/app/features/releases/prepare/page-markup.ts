import { element, type Markup } from '#core/features/agreement/view/markup'

/**
 * One of a release's web pages, to be drawn inside the app, which shows no frames. Its sections
 * after the first are folded, since a large report has tens of thousands of cells.
 */
export function pageMarkup(html: string): Markup[] {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const first = page.querySelector('section')
  return [...page.querySelectorAll('main > :not(nav)')].map((node) => {
    const markup = markupOf(node)
    if (node.localName !== 'section' || node === first) return markup
    const title = element(
      'summary',
      { class: 'report-caption' },
      node.firstChild?.textContent ?? '',
    )
    return element('details', {}, title, markup.children.slice(1))
  })
}

function markupOf(node: Element): Markup {
  return {
    tag: node.localName === 'h1' ? 'h2' : node.localName,
    attributes: Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    children: [...node.childNodes].map((child) =>
      child instanceof Element ? markupOf(child) : (child.textContent ?? ''),
    ),
  }
}
