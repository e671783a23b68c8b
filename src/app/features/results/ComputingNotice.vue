<script setup lang="ts">
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { results } from './results.phrases'

defineProps<{ stopped: boolean; progress?: number }>()
const emit = defineEmits<{ cancel: []; resume: [] }>()
</script>

<template>
  <UiNotice class="computing" role="status">
    {{ t(stopped ? results.stopped : results.computing) }}
    <progress
      v-if="!stopped"
      v-bind="progress === undefined ? {} : { value: progress }"
      :aria-label="t(results.computing)"
    />
    <template #actions>
      <UiButton v-if="stopped" small @click="emit('resume')">{{ t(results.resume) }}</UiButton>
      <UiButton v-else small @click="emit('cancel')">{{ t(common.cancel) }}</UiButton>
    </template>
  </UiNotice>
</template>

<style scoped>
.computing {
  position: sticky;
  bottom: var(--space-4);
}
</style>
