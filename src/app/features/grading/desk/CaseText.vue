<script setup lang="ts">
import type { CaseDocument } from '#core/model/case.schema'
import { t } from '#app/ui/language'
import { grading } from '../grading.phrases'
import MarkdownText from './MarkdownText.vue'

defineProps<{ source: CaseDocument }>()

const SECTIONS = ['plant_context', 'operational_data', 'recent_history', 'reporting_party'] as const
</script>

<template>
  <div class="stack">
    <div v-for="section in SECTIONS" :key="section" class="stack tight">
      <h2 class="small muted">{{ t(grading[section]) }}</h2>
      <MarkdownText :text="source[section]" />
    </div>
    <div v-for="{ heading, text } in source.other_sections" :key="heading" class="stack tight">
      <h2 class="small muted">{{ heading }}</h2>
      <MarkdownText :text />
    </div>
  </div>
</template>
