import { expect } from '@playwright/test'

// Takes the mouse away from a journey. Whatever it would click, tick, fill or choose is first
// reached with Tab and the arrows, then worked with Enter or Space. What cannot be fails the test.

const MOST_KEYS = 400
const keyboardPages = new WeakSet()
let patched = false

export function useKeyboardOnly(page) {
  keyboardPages.add(page)
  for (const name of ['click', 'dblclick', 'down', 'move', 'wheel']) page.mouse[name] = refuse
  if (!patched) patchLocators(Object.getPrototypeOf(page.locator('body')))
  patched = true
}

function refuse() {
  throw new Error('This step needs a mouse')
}

function patchLocators(prototype) {
  const replace = (name, byKeyboard) => {
    const original = prototype[name]
    prototype[name] = function (...args) {
      const proceed = () => original.apply(this, args)
      return keyboardPages.has(this.page()) ? byKeyboard(this, proceed, ...args) : proceed()
    }
  }
  replace('click', activate)
  replace('check', (target) => setChecked(target, true))
  replace('uncheck', (target) => setChecked(target, false))
  replace('setChecked', (target, _, checked) => setChecked(target, checked))
  replace('focus', reach)
  // Once they have the focus, the browser's own boxes and lists take keys.
  for (const name of ['fill', 'selectOption', 'press', 'pressSequentially'])
    replace(name, (target, proceed) => reach(target).then(proceed))
  for (const name of ['dblclick', 'hover', 'dragTo', 'tap']) replace(name, refuse)
}

async function activate(target) {
  const key = await reach(target)
  if (key) await target.page().keyboard.press(key)
}

async function setChecked(target, checked) {
  if ((await target.isChecked()) !== checked) await activate(target)
}

/** Moves the focus to the target. Gives the key that then works it, if it needs one. */
async function reach(target) {
  await target.waitFor({ state: 'visible' })
  await expect(target).toBeEnabled()
  const { keyboard } = target.page()
  for (let pressed = 0; pressed < MOST_KEYS; pressed++) {
    const { arrived, key, last, fault } = await target.evaluate(nextKey)
    if (fault) throw new Error(`${target} ${fault}`)
    if (arrived) return key
    await keyboard.press(key)
    if (last) return undefined
  }
  throw new Error(`${target} was not reached in ${MOST_KEYS} keys`)
}

/** Runs in the page: the next key that a person would press to get to `element`. */
function nextKey(element) {
  const CONTROL =
    'a[href], button, input, select, textarea, summary, label, [tabindex]:not(h1, main, dialog .content)'
  const nearest =
    element.closest('.monaco-editor')?.querySelector('.native-edit-context, textarea') ??
    element.closest(CONTROL)
  const control = nearest?.control ?? nearest
  if (!control) return { fault: 'is no control, so it cannot take the focus' }

  const focused = document.activeElement
  if (focused === control) {
    if (control.matches('[type=checkbox], [type=radio]')) return { arrived: true, key: 'Space' }
    const takesText = control.matches('input, select, textarea, .monaco-editor *')
    return { arrived: true, key: takesText ? undefined : 'Enter' }
  }

  const isAhead = !!(focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING)
  if (control.type === 'radio' && focused.type === 'radio' && focused.name === control.name) {
    const group = [...document.getElementsByName(control.name)].filter((it) => !it.disabled)
    // Arriving chooses it, and that may replace the screen.
    const last = Math.abs(group.indexOf(control) - group.indexOf(focused)) === 1
    return { key: isAhead ? 'ArrowRight' : 'ArrowLeft', last }
  }
  const widget = control.closest('[role=grid], [role=listbox], [role=menu], [role=tablist]')
  if (control.tabIndex < 0 && widget?.contains(focused)) {
    const [from, to] = [focused, control].map((it) => it.getBoundingClientRect())
    if (to.top >= from.bottom - 1 || to.bottom <= from.top + 1)
      return { key: isAhead ? 'ArrowDown' : 'ArrowUp' }
    return { key: isAhead ? 'ArrowRight' : 'ArrowLeft' }
  }
  if (control.tabIndex < 0 && !widget && !control.matches('.monaco-editor *'))
    return { fault: 'is left out of the Tab order' }
  return { key: isAhead ? 'Tab' : 'Shift+Tab' }
}
