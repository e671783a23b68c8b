<script setup lang="ts">
import type { Message } from '#core/text/message'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { starter } from '#app/locales/plant'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'

defineProps<{ error?: Message }>()
const emit = defineEmits<{ close: []; read: [] }>()
const note = defineModel<string>({ required: true })
</script>

<template>
  <UiDialog
    :title="t(starter.noteTitle)"
    :width="760"
    @close="emit('close')"
    @submit="emit('read')"
  >
    <UiField v-slot="control" :label="t(starter.note)" :hint="t(starter.noteHint)">
      <textarea v-bind="control" v-model="note" @keydown.ctrl.enter="emit('read')" />
    </UiField>
    <ErrorNotice :error />
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton type="submit" variant="primary" :disabled="!note.trim()">{{
        t(starter.sortNote)
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
textarea {
  height: 45vh;
  field-sizing: fixed;
}
</style>
