<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#app/language'
import { gradingTasks as phrases } from '#app/locales/grading-tasks'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { hiddenCount } from './hidden'

const { version } = defineProps<{ version?: string }>()

const count = computed(() => hiddenCount(version))
</script>

<template>
  <UiNotice v-if="count" tone="conditional">
    {{ t(phrases.hidden, { count }) }}
    <template #actions
      ><UiButton small to="/grading">{{ t(phrases.goGrade) }}</UiButton></template
    >
  </UiNotice>
</template>
