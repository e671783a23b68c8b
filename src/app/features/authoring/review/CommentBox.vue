<script setup lang="ts">
import type { FieldName } from '#core/features/authoring/fields'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import { useEditor } from '../editor/use-editor'
import { reviewPhrases as phrases } from '../review.phrases'

const { field } = defineProps<{ field: FieldName }>()
const emit = defineEmits<{ done: [] }>()

const { key, apply } = useEditor()
const text = useKept<string>(`comment/${key}/${field}`, '')
const opener = document.activeElement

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
  <form
    class="stack tight tinted tone-accent"
    data-own-undo
    @submit.prevent="post.run()"
    @keydown.esc="close"
  >
    <textarea
      v-model="text"
      v-focus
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
