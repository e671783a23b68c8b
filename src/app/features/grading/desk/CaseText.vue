<script setup lang="ts">
import { computed } from 'vue'
import { REPORTING_DATE, sectionTexts } from '#core/model/case-sections'
import type { CaseDocument } from '#core/model/case.schema'
import { fieldName } from '#app/features/anonymize/field-name'
import MarkdownText from './MarkdownText.vue'

const { source } = defineProps<{ source: CaseDocument }>()

const sections = computed(() =>
  Object.entries(sectionTexts(source)).filter(([key]) => key !== REPORTING_DATE),
)
</script>

<template>
  <div class="stack">
    <div v-for="[key, text] in sections" :key class="stack tight">
      <h2 class="small muted">{{ fieldName(key) }}</h2>
      <MarkdownText :text />
    </div>
    <div v-for="{ heading, text } in source.other_sections" :key="heading" class="stack tight">
      <h2 class="small muted">{{ heading }}</h2>
      <MarkdownText :text />
    </div>
  </div>
</template>
