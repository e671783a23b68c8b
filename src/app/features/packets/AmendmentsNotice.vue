<script setup lang="ts">
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAmendments } from './amendments'
import { amendmentPhrases } from './amendments.phrases'

defineProps<{ withLink?: boolean }>()

const amendments = useAmendments()
</script>

<template>
  <UiNotice
    v-if="amendments.keys.size"
    tone="conditional"
    :title="t(amendmentPhrases.amendments, { count: amendments.keys.size })"
  >
    {{ t(amendmentPhrases.earlierCounts) }}
    <template v-if="withLink" #actions>
      <UiButton to="/grading">{{ t(common.goGrade) }}</UiButton>
    </template>
  </UiNotice>
</template>
