<script setup lang="ts">
import { computed } from 'vue'
import { bundlePhrases } from '#core/features/anonymize/bundle.phrases'
import { TEXT_SECTIONS } from '#core/features/anonymize/case'
import type { PlannedCase } from '#core/features/releases/bundle/plan'
import { bundledCase, type BundleOptions } from '#core/features/releases/bundle/write-bundle'
import { splitOperatingData } from '#core/io/intake/operating-table'
import { fieldName } from '#app/features/anonymize/field-name'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import { bundle } from './bundle.phrases'

const { planned, options } = defineProps<{ planned: PlannedCase; options: BundleOptions }>()

const source = computed(() => bundledCase(planned, options))
const data = computed(() => splitOperatingData(source.value.operational_data))
const changes = computed(() => [
  ...new Set(
    planned.findings.map(({ text, label }) => (options.anonymize ? `${text} → ${label}` : text)),
  ),
])
</script>

<template>
  <article class="stack" tabindex="0" :aria-label="planned.caseId">
    <h3>{{ source.case_id }}</h3>
    <UiNotice
      v-if="changes.length"
      :tone="options.anonymize ? 'private' : 'conditional'"
      :title="t(options.anonymize ? bundle.replaced : bundle.unreplaced)"
    >
      {{ changes.join(' · ') }}
    </UiNotice>
    <UiNotice v-if="planned.trimmed">{{ t(bundlePhrases.trimmed) }}</UiNotice>
    <section v-for="section in TEXT_SECTIONS" :key="section">
      <h4 class="small muted">{{ fieldName(section) }}</h4>
      <template v-if="section === 'operational_data'">
        <p class="prose">{{ data.before }}</p>
        <UiTable v-slot="{ row }" bare :rows="data.grid.slice(1)" :columns="data.grid[0]"
          ><td v-for="(cell, column) in row" :key="column">{{ cell }}</td></UiTable
        >
        <p class="prose">{{ data.after }}</p>
      </template>
      <p v-else class="prose">{{ source[section] }}</p>
    </section>
  </article>
</template>
