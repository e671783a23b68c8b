<script setup lang="ts">
import { computed, ref } from 'vue'
import { tidy } from '#core/features/authoring/tidy'
import { opaqueIdOf } from '#core/model/opaque-id'
import { promptFor, PROMPT_PARTS, tellsCaseId } from '#core/model/prompt'
import { useEditionPrompt } from '#app/data/edition-prompt'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'

const { content } = useEditor()
const edition = useEditionPrompt(() => content.value.version)
const opaque = ref(false)
const prompt = computed(() => {
  const source = tidy(content.value).document
  return (
    edition.value &&
    promptFor(edition.value.template, source, opaque.value ? opaqueIdOf(source) : undefined)
  )
})
</script>

<template>
  <EditorPane :title="t(phrases.promptTitle)" wide>
    <template #beside>
      <UiChoice
        v-if="edition.value && !tellsCaseId(edition.value.template)"
        v-model="opaque"
        :label="t(common.opaqueIds)"
      />
    </template>
    <p class="muted">{{ t(phrases.promptText) }}</p>
    <UiNotice v-if="edition.value?.source === 'unknown'" tone="conditional">{{
      t(phrases.promptUnknown)
    }}</UiNotice>
    <ErrorNotice :error="edition.error" />
    <div v-for="part in prompt ? PROMPT_PARTS : []" :key="part" class="stack tight">
      <h3>{{ t(phrases[part]) }}</h3>
      <pre class="card prose small" :data-testid="`prompt-${part}`">{{ prompt?.[part] }}</pre>
    </div>
  </EditorPane>
</template>

<style scoped>
pre {
  background: var(--ground);
}
</style>
