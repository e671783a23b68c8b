<script setup lang="ts">
import { computed, ref } from 'vue'
import { promptFor } from '#core/features/authoring/prompt'
import { tidy } from '#core/features/authoring/tidy'
import { opaqueIdOf } from '#core/model/opaque-id'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'

const { content, pack } = useEditor()
const opaque = ref(false)
const prompt = computed(() => {
  const source = tidy(content.value).document
  return promptFor(pack.value, source, opaque.value ? opaqueIdOf(source) : undefined)
})
</script>

<template>
  <EditorPane :title="t(phrases.promptTitle)" wide>
    <template #beside>
      <UiChoice v-model="opaque" :label="t(common.opaqueIds)" />
    </template>
    <p class="muted">{{ t(phrases.promptText) }}</p>
    <div v-for="part in ['system', 'user'] as const" :key="part" class="stack tight">
      <h3>{{ t(phrases[part]) }}</h3>
      <pre class="card prose small" :data-testid="`prompt-${part}`">{{ prompt[part] }}</pre>
    </div>
  </EditorPane>
</template>

<style scoped>
pre {
  background: var(--ground);
}
</style>
