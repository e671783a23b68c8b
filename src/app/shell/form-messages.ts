import { t } from '#app/ui/language'
import { formPhrases as phrases } from './shell.phrases'

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

function faultOf(control: Control): string {
  const { validity, type } = control
  const said = (name: string) => control.getAttribute(name) ?? ''
  if (validity.valueMissing)
    return t(
      type === 'checkbox'
        ? phrases.tick
        : /radio|select/.test(type)
          ? phrases.choose
          : phrases.fill,
    )
  if (validity.tooShort) return t(phrases.longer, { least: Number(said('minlength')) })
  if (validity.rangeUnderflow) return t(phrases.atLeast, { least: Number(said('min')) })
  if (validity.rangeOverflow) return t(phrases.atMost, { most: Number(said('max')) })
  if (control.inputMode === 'numeric') return t(phrases.whole)
  if (control.inputMode === 'decimal') return t(phrases.number)
  return said('title') || t(phrases.invalid)
}

/** Chromium refuses a form in its own language, which need not be the one chosen here. */
export function translateFormMessages(): void {
  const reworded = new Set<Control>()
  const capture = { capture: true }
  document.addEventListener(
    'invalid',
    ({ target }) => {
      const control = target as Control
      if (control.validity.customError) return
      control.setCustomValidity(faultOf(control))
      reworded.add(control)
    },
    capture,
  )
  // A message of our own keeps its control invalid, so it must go before the next attempt.
  for (const name of ['input', 'click', 'keydown'])
    document.addEventListener(
      name,
      () => {
        for (const control of reworded) control.setCustomValidity('')
        reworded.clear()
      },
      capture,
    )
}
