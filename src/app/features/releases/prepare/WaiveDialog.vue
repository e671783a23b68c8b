<script setup lang="ts">
import { ref } from 'vue'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { releaseTerms } from '../help.phrases'
import { preparing } from '../releases.phrases'

defineProps<{ count: number; leavesIdentifiers: boolean }>()
const emit = defineEmits<{ waive: [reason: string] }>()

const reason = ref('')
</script>

<template>
  <UiDialog
    :title="t(preparing.waiveTitle, { count })"
    :confirm="t(releaseTerms.waive.name)"
    :work="() => emit('waive', reason)"
  >
    <UiField v-slot="control" :label="t(preparing.reason)" :hint="t(releaseTerms.waive.meaning)">
      <input v-model.trim="reason" v-bind="control" required />
    </UiField>
    <UiNotice v-if="leavesIdentifiers" tone="private">{{ t(preparing.notIdentifiers) }}</UiNotice>
  </UiDialog>
</template>
