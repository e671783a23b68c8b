<script setup lang="ts">
import { computed } from 'vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { hiddenCount } from './hidden'
import { gradingTasks as phrases } from './tasks.phrases'

const count = computed(hiddenCount)
</script>

<template>
  <UiNotice v-if="count" tone="conditional">
    {{ t(phrases.hidden, { count }) }}
    <template #actions
      ><UiButton small to="/grading">{{ t(common.goGrade) }}</UiButton></template
    >
  </UiNotice>
</template>
