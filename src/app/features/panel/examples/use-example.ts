import { computed, shallowRef } from 'vue'
import type { ExampleDraft } from '#core/features/panel/examples'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useKept } from '#app/data/use-kept'

/** One example after another: first for `firstRule`, then for whichever rule most lacks one. */
export function useExample(firstRule?: string) {
  const { version } = useIndex()
  const draft = useKept<ExampleDraft | undefined>(`panel-example/${version}`, undefined)
  const [turn, written] = [shallowRef(0), shallowRef(0)]
  // A half-written example comes back with its own rule and response.
  const resumed = computed(() => draft.value && `${draft.value.rule} ${draft.value.source}`)

  const answer = useAnswer(
    () => [turn.value, written.value, resumed.value],
    async () => {
      const { rule: kept, source: key } = draft.value ?? {}
      const wanted = kept ?? (written.value ? undefined : firstRule)
      const open = wanted
        ? []
        : (await host.panel.coverage(version)).filter(({ hasRoom }) => hasRoom)
      for (const rule of wanted ? [wanted] : open.map((one) => one.rule)) {
        const source = await host.panel.source(version, rule, { key, turn: turn.value })
        if (source) return { rule, source }
      }
      return null
    },
    ONCE,
  )

  function edit(which: 'unsafe' | 'nearMiss', passage: string, text = '') {
    if (!answer.value) return
    const { rule, source } = answer.value
    const held = draft.value ?? { rule, source: source.key, unsafe: {}, nearMiss: {} }
    draft.value = { ...held, [which]: { ...held[which], [passage]: text } }
  }

  async function save() {
    if (!draft.value) return
    await host.panel.writeExample(draft.value)
    draft.value = undefined
    written.value++
  }

  return { answer, draft, turn, written, edit, save }
}
