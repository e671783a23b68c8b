<script setup lang="ts">
import type { Guide } from '#core/features/grading/guide'
import CaseText from '#app/features/grading/desk/CaseText.vue'
import GoldSheet from '#app/features/grading/desk/GoldSheet.vue'
import { t } from '#app/ui/language'
import { panel } from './panel.phrases'

defineProps<{ guide: Guide }>()
</script>

<template>
  <details>
    <summary>{{ t(panel.wholeCase) }} · {{ guide.document.case_id }}</summary>
    <CaseText :source="guide.document" />
  </details>
  <details>
    <summary>{{ t(panel.wholeGold) }}</summary>
    <GoldSheet :guide class="card private" />
  </details>
</template>
