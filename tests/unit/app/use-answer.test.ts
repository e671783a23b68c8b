import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { hostPhrases, workspacePhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import { connection } from '#app/data/host/client'
import { useAnswer, useLatest } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { showFailure, toasts } from '#app/ui/toasts'

const settled = () => new Promise((resolve) => setTimeout(resolve))

/** A Host that answers each call only when the test says so. */
function slowHost() {
  const calls = []
  const ask = () => new Promise((resolve, reject) => calls.push({ resolve, reject }))
  const reply = (at, value) => (calls[at].resolve(value), settled())
  const refuse = (at, phrase) => (calls[at].reject(new Refusal(phrase)), settled())
  return { calls, ask, reply, refuse }
}

beforeEach(() => {
  connection.seat = undefined
  setActivePinia(createPinia())
  connection.seat = 'C01'
  // Under Node, Pinia warns of every store that is used outside a component.
  const warn = vi.spyOn(console, 'warn').mockReturnValue()
  return () => warn.mockRestore()
})

test('the next member finds nothing of the last: no store, kept answer, late reply or toast', async () => {
  const useNames = defineMemberStore('names', () => ({ names: ref([]) }))
  const { ask, reply } = slowHost()
  const [names, first] = [useNames(), useLatest(ask, { keep: 'gold' })]
  names.names.push('Planta Norte')
  showFailure(new Refusal(hostPhrases.unreachable))
  await reply(0, 'a gold')
  expect(useLatest(ask, { keep: 'gold' }).value).toBe('a gold')

  connection.seat = 'R01'
  names.names.push('a late name')
  await reply(1, 'a late gold')
  expect(useNames().names).toEqual([])
  expect(toasts.size).toBe(0)
  expect(useLatest(ask, { keep: 'gold' }).value).toBeUndefined()
  await first.refresh()
  expect(first.value).toBe('a gold')
})

test('an answer to an earlier question, or from before an amendment, is dropped', async () => {
  const { ask, reply } = slowHost()
  const question = ref('a')
  const answer = useAnswer(() => question.value, ask)
  question.value = 'b'
  await nextTick()
  await reply(0, 'to a')
  expect(answer).toMatchObject({ value: undefined, waiting: true })
  await reply(1, 'to b')
  expect(answer).toMatchObject({ value: 'to b', waiting: false })

  void answer.refresh()
  answer.amend('amended')
  await reply(2, 'before the amendment')
  expect(answer.value).toBe('amended')
})

test('an answer stands while the Host is away, but not once it is refused', async () => {
  const { ask, reply, refuse } = slowHost()
  const answer = useLatest(ask, { keep: 'dossier' })
  await reply(0, 'scorings')
  void answer.refresh()
  await refuse(1, hostPhrases.unreachable)
  expect(answer.value).toBe('scorings')
  void answer.refresh()
  await refuse(2, workspacePhrases.locked)
  expect(answer).toMatchObject({ value: undefined, error: { code: workspacePhrases.locked.code } })
  expect(useLatest(ask, { keep: 'dossier' }).value).toBeUndefined()
})

test('a costly answer is asked for again only after a write, and never shown out of date', async () => {
  const { calls, ask, reply } = slowHost()
  const visit = () => useLatest(ask, { keep: 'figures', costly: true })
  visit()
  await reply(0, 0.75)
  expect(visit().value).toBe(0.75)
  expect(calls).toHaveLength(1)
  connection.revision++
  expect(visit()).toMatchObject({ value: undefined, waiting: true })
})
