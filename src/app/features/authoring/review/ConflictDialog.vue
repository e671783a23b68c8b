<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Revision } from '#core/features/authoring/revisions'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import { useAction } from '#app/ui/use-action'
import { useEditor } from '../editor/use-editor'
import RevisionDiff from '../monaco/RevisionDiff.vue'
import { conflictPhrases as phrases } from '../review.phrases'

const emit = defineEmits<{ close: [] }>()

const { key, opened, apply, reload } = useEditor()
const nameOf = ({ author, at }: Revision) => `${author} · ${dateTime(at)}`
// What the member has typed is one of the sides, or an edit of one.
const entering = useAction(() => apply())
void entering.run()

const first = computed(() => opened.value.rivals[0])
const others = computed(() => opened.value.rivals.slice(1))
const picked = ref(others.value[0]?.id ?? '')
const second = computed(() => others.value.find(({ id }) => id === picked.value) ?? others.value[0])

const choose = useAction(async (chosen: Revision) => {
  await host.authoring.choose(
    key,
    chosen.id,
    opened.value.rivals.map(({ id }) => id),
  )
  await reload()
  emit('close')
})
</script>

<template>
  <UiDialog :title="t(phrases.title)" :width="1080" @close="emit('close')">
    <p>{{ t(phrases.text) }}</p>
    <UiTabs
      v-if="others.length > 1"
      v-model="picked"
      :label="t(phrases.compareWith)"
      :options="others.map((it) => ({ value: it.id, label: nameOf(it) }))"
    />
    <template v-if="first && second">
      <RevisionDiff
        class="sides"
        boxed
        :before="first.content"
        :after="second.content"
        :names="[nameOf(first), nameOf(second)]"
      />
      <div class="columns">
        <UiButton :disabled="choose.busy || entering.busy" @click="choose.run(first)">{{
          t(phrases.keepLeft)
        }}</UiButton>
        <UiButton :disabled="choose.busy || entering.busy" @click="choose.run(second)">{{
          t(phrases.keepRight)
        }}</UiButton>
      </div>
    </template>
    <ErrorNotice :error="choose.error ?? entering.error" />
  </UiDialog>
</template>

<style scoped>
/* Neither side is the old one, so neither is red. */
.sides :deep(.monaco-editor) {
  --vscode-diffEditor-insertedLineBackground: var(--accent-tint);
  --vscode-diffEditor-removedLineBackground: var(--accent-tint);
  --vscode-diffEditor-insertedTextBackground: color-mix(in srgb, var(--accent) 22%, transparent);
  --vscode-diffEditor-removedTextBackground: color-mix(in srgb, var(--accent) 22%, transparent);
}
</style>
