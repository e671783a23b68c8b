<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { FieldName } from '#core/features/authoring/fields'
import { host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { useEditor } from '../editor/use-editor'
import { useKept } from '../editor/use-kept'
import { reviewPhrases as phrases } from '../review.phrases'

const { field } = defineProps<{ field: FieldName }>()
const emit = defineEmits<{ done: [] }>()

const { key, apply } = useEditor()
const text = useKept<string>(`comment/${key}/${field}`, '')
const box = useTemplateRef('box')
const opener = document.activeElement
onMounted(() => box.value?.focus())

function close() {
  if (opener instanceof HTMLElement) opener.focus()
  emit('done')
}

const post = useAction(async () => {
  await apply()
  await host.authoring.comment(key, field, text.value)
  text.value = ''
  close()
})
</script>

<template>
  <form class="stack tight" data-own-undo @submit.prevent="post.run()" @keydown.esc="close">
    <textarea
      ref="box"
      v-model="text"
      :aria-label="t(phrases.yourComment)"
      :placeholder="t(phrases.yourComment)"
      @keydown.ctrl.enter="post.run()"
    />
    <ErrorNotice :error="post.error" />
    <div class="row">
      <UiButton small type="submit" variant="primary" :busy="post.busy">{{
        t(phrases.post)
      }}</UiButton>
      <UiButton small variant="quiet" @click="close">{{ t(common.close) }}</UiButton>
    </div>
  </form>
</template>

<style scoped>
form {
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--accent-tint);
}
</style>
