<script setup lang="ts">
import { CircleAlert, CircleCheck } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { Half } from '#core/features/authoring/draft.schema'
import { readSource, sourceOf } from '#core/features/authoring/source'
import { lineAt } from '#core/lib/formats/structured'
import { t } from '#app/ui/language'
import { editorPhrases as phrases } from '../editor.phrases'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
import MonacoText from '../monaco/MonacoText.vue'

const { half } = defineProps<{ half: Half; title: string }>()

const { content, unread, pack, readonly, change } = useEditor()
const code = useTemplateRef('code')

// What was typed keeps its own layout for as long as the draft is what it produced.
const typed = shallowRef<{ text: string; produced: unknown }>()
const text = computed(() => {
  const own = typed.value?.produced === content.value[half] ? typed.value?.text : undefined
  return unread.value[half] ?? own ?? sourceOf(content.value, half)
})
const diagnostics = computed(
  () => readSource(pack.value, content.value, half, text.value).diagnostics,
)

function edit(written: string) {
  const read = readSource(pack.value, content.value, half, written).content
  // Only this half is taken, so that the other pane's text stays as it was typed.
  const changed = read ? { ...content.value, [half]: read[half] } : content.value
  if (read) typed.value = { text: written, produced: read[half] }
  change(
    { content: changed, unread: { ...unread.value, [half]: read ? undefined : written } },
    half,
  )
}
</script>

<template>
  <EditorPane :title :secret="half === 'gold'" fill>
    <template #beside>
      <span v-if="unread[half] !== undefined" class="small muted">{{
        t(phrases.keptAsTyped)
      }}</span>
      <span v-else-if="half === 'document'" class="small muted">{{ t(phrases.sourceHint) }}</span>
    </template>
    <MonacoText
      ref="code"
      :text
      :syntax="half === 'gold' ? 'json' : 'markdown'"
      :label="title"
      :diagnostics
      :readonly
      @edit="edit"
    />
    <ul class="plain-list stack snug small problems" :aria-label="t(phrases.problems)">
      <li v-for="({ start, message }, at) in diagnostics" :key="at">
        <button type="button" class="text-button with-icon" @click="code?.goTo(start)">
          <CircleAlert class="text-fail" />
          <span
            ><b>{{ t(phrases.line, { line: lineAt(text, start) }) }}</b> {{ t(message) }}</span
          >
        </button>
      </li>
      <li v-if="diagnostics.length === 0" class="with-icon muted">
        <CircleCheck />{{ t(phrases.noProblems) }}
      </li>
    </ul>
  </EditorPane>
</template>

<style scoped>
.problems {
  flex: none;
  height: 104px;
  overflow: auto;
  padding: var(--space-2) var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
