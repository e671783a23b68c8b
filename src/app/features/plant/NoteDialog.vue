<script setup lang="ts">
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import type { Action } from '#app/ui/use-action'
import { starter } from './plant.phrases'

defineProps<{ read: Action<[]> }>()
const emit = defineEmits<{ close: [] }>()
const note = defineModel<string>({ required: true })
</script>

<template>
  <UiDialog
    :title="t(starter.noteTitle)"
    :width="760"
    :action="read"
    :confirm="t(starter.sortNote)"
    :disabled="!note.trim()"
    @close="emit('close')"
  >
    <UiField v-slot="control" :label="t(starter.note)" :hint="t(starter.noteHint)">
      <textarea v-bind="control" v-model="note" @keydown.ctrl.enter="read.run()" />
    </UiField>
  </UiDialog>
</template>

<style scoped>
textarea {
  height: 45vh;
  field-sizing: fixed;
}
</style>
