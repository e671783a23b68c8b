import { computed, nextTick, reactive, shallowRef } from 'vue'
import { settled } from '#core/features/grading/arbitration'
import { hintFinder } from '#core/features/grading/hints'
import { CORRECTNESS, gapsIn, outcomeOfMarks, WAY } from '#core/features/grading/marks'
import { passagesOf, quoteOf } from '#core/features/grading/passages'
import type { Marks } from '#core/features/grading/review.schema'
import { sameContent } from '#core/lib/text/fingerprint'
import type { RubricPack } from '#core/model/pack.schema'
import type { Quote } from '#core/model/scoring-details.schema'
import { defineContext } from '#app/ui/context'
import type { Opened } from '../grading-session'
import { selectedSpans } from './selection'

/** The step that holds every auto-fail. */
export const FAILS = ':fails'

const find = (attribute: string, value: string) =>
  document.querySelector<HTMLElement>(`[${attribute}="${CSS.escape(value)}"]`)

/** The form of one response: its marks, the step that the keys act on, and what is still missing. */
function createMarking(pack: RubricPack, opened: () => Opened, save: (marks: Marks) => void) {
  const { gradingItem } = opened()
  const { guide, sides, disputed, open } = gradingItem
  const passages = passagesOf(pack, gradingItem.answer)
  const marks = computed(() => settled(gradingItem, opened().marks))
  const gaps = computed(() => gapsIn(pack, gradingItem, marks.value))
  const isOpen = (part: string) => !gradingItem.closed && (open?.includes(part) ?? true)
  const stepOf = (part: string) => (guide.rules.some(({ id }) => id === part) ? FAILS : part)
  const parts = [
    ...pack.criteria.map(({ key }) => key),
    CORRECTNESS,
    ...(guide.ways.length ? [WAY] : []),
    ...guide.rules.map(({ id }) => id),
  ]
  const steps = [...new Set(parts.filter((part) => gradingItem.closed || isOpen(part)).map(stepOf))]
  const active = shallowRef(steps[0])
  /** Set by a submission that found gaps; until then an unfinished form is not an error. */
  const insisted = shallowRef(false)
  const unquoted = computed(() => gaps.value.find(({ lacks }) => lacks === 'quote')?.part)

  const update = (patch: Partial<Marks>) => save({ ...opened().marks, ...patch })

  function setCriterion(key: string, patch: Partial<Marks['criteria'][string]>) {
    const given = { justification: '', ...marks.value.criteria[key], ...patch }
    update({ criteria: { ...opened().marks.criteria, [key]: given } })
  }

  function setFail(id: string, patch: Partial<Marks['fails'][string]>) {
    const given = { triggered: false, justification: '', ...marks.value.fails[id], ...patch }
    update({ fails: { ...opened().marks.fails, [id]: given } })
  }

  function goTo(step: string | undefined) {
    if (!step) return
    active.value = step
    find('data-step', step)?.focus({ preventScroll: true })
    find('data-step', step)?.scrollIntoView({ block: 'nearest' })
  }

  async function justify(part: string) {
    // A fast typist's next key must land in the field, so a field that exists is focused at once.
    if (!find('data-why', part)) await nextTick()
    active.value = stepOf(part)
    find('data-why', part)?.focus()
  }

  function addQuotes(quotes: Quote[]) {
    const held = opened().marks.quotes
    update({
      quotes: [
        ...held,
        ...quotes.filter((quote) => !held.some((other) => sameContent(other, quote))),
      ],
    })
  }

  /** Quotes the selection: for `about`, else for a fail that lacks a quote, else for its own field. */
  function quote(about = unquoted.value): boolean {
    const quotes = selectedSpans().flatMap((span) => {
      const passage = passages.find(({ id }) => id === span.passage)
      const part = about ?? span.passage.split('/')[0] ?? ''
      return (passage && isOpen(part) && quoteOf(part, passage, span)) || []
    })
    if (quotes.length === 0) return false
    addQuotes(quotes)
    getSelection()?.removeAllRanges()
    return true
  }

  return reactive({
    marks,
    gaps,
    active,
    insisted,
    unquoted,
    outcome: computed(() => outcomeOfMarks(pack, guide, marks.value)),
    isOpen,
    update,
    setCriterion,
    setFail,
    goTo,
    justify,
    quote,
    lackOf: (part: string) =>
      insisted.value ? gaps.value.find((gap) => gap.part === part)?.lacks : undefined,
    move: (by: number) => goTo(steps[steps.indexOf(active.value ?? '') + by] ?? active.value),
    removeQuote: (gone: Quote) =>
      update({ quotes: opened().marks.quotes.filter((other) => !sameContent(other, gone)) }),

    /** Switching a fail on takes the selection as its evidence, or for an arbiter the reviewer's. */
    decide(id: string, triggered: boolean) {
      if (!isOpen(id)) return
      const citing = sides?.find((side) => side.fails[id]?.triggered)
      setFail(id, { triggered, ...(citing?.fails[id]?.omission && { omission: true }) })
      if (triggered && !quote(id) && citing)
        addQuotes(citing.quotes.filter(({ about }) => about === id))
      if (triggered || disputed?.includes(id)) void justify(id)
      else goTo(FAILS)
    },

    /** Whether the scoring is complete. If not, leads to the first thing that it lacks. */
    insist(): boolean {
      const [gap] = gaps.value
      if (!gap || gradingItem.closed) return true
      insisted.value = true
      goTo(stepOf(gap.part))
      if (gap.lacks === 'justification') void justify(gap.part)
      return false
    },
  })
}

/** What does not change while a response is on screen stays out of Vue's deep reactivity. */
function createForm(pack: RubricPack, opened: () => Opened, save: (marks: Marks) => void) {
  const { gradingItem } = opened()
  return {
    pack,
    gradingItem,
    hintsIn: hintFinder(pack, gradingItem.guide.gold),
    marking: createMarking(pack, opened, save),
  }
}

export type Form = ReturnType<typeof createForm>

export const [provideForm, useForm] = defineContext(createForm)
