<script setup lang="ts">
import { t } from '#app/language'
import { gradingTasks as phrases } from '#app/locales/grading-tasks'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAmendments } from './amendments'

defineProps<{ withLink?: boolean }>()

const amendments = useAmendments()
</script>

<template>
  <UiNotice
    v-if="amendments.keys.size"
    tone="conditional"
    :title="t(phrases.amendments, { count: amendments.keys.size })"
  >
    {{ t(phrases.earlierCounts) }}
    <template v-if="withLink" #actions>
      <UiButton to="/grading">{{ t(phrases.goGrade) }}</UiButton>
    </template>
  </UiNotice>
</template>
