<script setup lang="ts">
import { computed } from 'vue'
import { bundlePhrases } from '#core/features/anonymize/bundle.phrases'
import type { PlannedCase } from '#core/features/releases/bundle/plan'
import { bundledCase, type BundleOptions } from '#core/features/releases/bundle/write-bundle'
import { splitOperatingData } from '#core/io/intake/operating-table'
import { sectionOfKind, sectionTexts, textOfKinds } from '#core/model/case-sections'
import { useIndex } from '#app/data/index/store'
import { fieldName } from '#app/features/anonymize/field-name'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import { bundle } from './bundle.phrases'

const { planned, options } = defineProps<{ planned: PlannedCase; options: BundleOptions }>()

const index = useIndex()
const source = computed(() => bundledCase(planned, options))
const data = computed(() => splitOperatingData(textOfKinds(index.pack, source.value, 'table')))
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
    <section v-for="(text, section) in sectionTexts(source)" :key="section">
      <h4 class="small muted">{{ fieldName(section) }}</h4>
      <template v-if="section === sectionOfKind(index.pack, 'table')">
        <p class="prose">{{ data.before }}</p>
        <UiTable v-slot="{ row }" bare :rows="data.grid.slice(1)" :columns="data.grid[0]"
          ><td v-for="(cell, column) in row" :key="column">{{ cell }}</td></UiTable
        >
        <p class="prose">{{ data.after }}</p>
      </template>
      <p v-else class="prose">{{ text }}</p>
    </section>
  </article>
</template>
