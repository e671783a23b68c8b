import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect } from '@playwright/test'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** What a 1366×768 window leaves to the page at 200% zoom. */
const ZOOMED = { width: 683, height: 384 }

async function seriousViolations(page, options) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE)
  const { violations } = await page.evaluate((all) => window.axe.run(all), {
    resultTypes: ['violations'],
    ...options,
  })
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' | ')}`)
}

/** Fails on any serious or critical finding of axe on the page as it stands. */
export async function expectAccessible(page) {
  expect(await seriousViolations(page)).toEqual([])
}

/**
 * Checks the screen as it stands with axe, light and dark, and for what is cut off at 200% zoom.
 * With `OSMARK_SHOTS=folder` it also saves `name` there in both languages, appearances and sizes.
 */
export async function expectFinished(page, name) {
  const size = page.viewportSize()
  if (process.env.OSMARK_SHOTS) await savePictures(page, join(process.env.OSMARK_SHOTS, name))

  const light = await seriousViolations(page)
  await show(page, { scheme: 'dark' })
  const dark = await seriousViolations(page, { runOnly: ['color-contrast'] })
  await show(page, { scheme: 'light', size: ZOOMED })
  const zoomed = await page.evaluate(layoutFaults)
  await show(page, { size })
  expect.soft({ light, dark, zoomed }, name).toEqual({ light: [], dark: [], zoomed: [] })
}

async function show(page, { scheme, size, language }) {
  if (scheme) await page.emulateMedia({ colorScheme: scheme })
  if (size) await page.setViewportSize(size)
  await page.evaluate(async (newValue) => {
    const key = 'osmark.language'
    if (newValue)
      dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }))
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  }, language)
}

async function savePictures(page, stem) {
  const full = page.viewportSize()
  const spoken = await page.evaluate(() => document.documentElement.lang)
  for (const language of ['es', 'en'])
    for (const [zoom, size] of [
      [100, full],
      [200, ZOOMED],
    ])
      for (const scheme of ['light', 'dark']) {
        await show(page, { scheme, size, language })
        await page.screenshot({ path: `${stem}.${language}-${scheme}-${zoom}.png` })
      }
  await show(page, { scheme: 'light', size: full, language: spoken })
}

/** Runs in the page: the text and controls that are cut off, or that need scrolling sideways. */
function layoutFaults() {
  // These are two-dimensional, so a pane of their own may scroll sideways.
  const WIDE = 'table, pre, svg, [role=grid], [data-wide]'
  const LEAST_PANE = 96
  const faults = new Set()
  const nameOf = (it) => [it.localName, ...it.classList].join('.')
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim())
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body

  function faultOf(element) {
    const box = element.getBoundingClientRect()
    // A chart's label is measured with the blank above its letters, which is at its side once turned.
    const slack = element.matches('text[transform]') ? 4 : 1
    const open = { x: true, y: true }
    for (let pane = element; pane && (open.x || open.y); pane = pane.parentElement) {
      const style = getComputedStyle(pane)
      if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return undefined
      const edge = pane.getBoundingClientRect()
      if (pane !== element && open.x && style.overflowX !== 'visible') {
        const sticksOut = box.right > edge.right + slack || box.left < edge.left - slack
        const mayScroll = element.closest(WIDE) && !pane.matches('.screen')
        if (!/auto|scroll/.test(style.overflowX)) {
          if (sticksOut) return `is cut off by ${nameOf(pane)}`
        } else if (sticksOut && !mayScroll) return `makes ${nameOf(pane)} scroll sideways`
        else open.x = false
      }
      if (pane !== element && open.y && style.overflowY !== 'visible') {
        if (!/auto|scroll/.test(style.overflowY)) {
          if (box.bottom > edge.bottom + 2) return `is cut off by ${nameOf(pane)}`
        } else if (pane.scrollHeight > pane.clientHeight + 2) {
          if (pane.clientHeight < LEAST_PANE) return `is squeezed into ${nameOf(pane)}`
          open.y = false
        }
      }
      if (style.position === 'fixed') break
    }
    if (open.x && (box.right > innerWidth + 1 || box.left < -1)) return 'is beside the window'
    return open.y && box.bottom > innerHeight + 2 ? 'is below the window' : undefined
  }

  for (const element of root.querySelectorAll('*')) {
    const matters = hasText(element) || element.matches('button, input, select, textarea')
    if (!matters || element.closest('.visually-hidden, .monaco-editor, option')) continue
    const fault = element.checkVisibility() && faultOf(element)
    if (fault)
      faults.add(`${nameOf(element)} “${element.textContent.trim().slice(0, 30)}” ${fault}`)
  }
  return [...faults].slice(0, 8)
}
