<script setup lang="ts">
import type { GivenField, Mapping } from '#core/io/responses/fields'
import { responseFields } from '#core/io/responses/responses.phrases'
import { date, t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import UiField from '#app/ui/UiField.vue'
import { responseImport as words } from './response-import.phrases'

const USUAL: GivenField[] = ['subject_id', 'provider', 'timestamp_utc']
const RARE: GivenField[] = ['subject_version', 'run_id', 'benchmark_version']

const mapping = defineModel<Mapping>({ required: true })

function give(field: GivenField, event: Event) {
  const { value } = event.target as HTMLInputElement
  mapping.value = { ...mapping.value, given: { ...mapping.value.given, [field]: value } }
}

/** The box puts day and month in the system's order, which may not be the member's. */
function hintFor(field: GivenField) {
  const given = mapping.value.given[field]
  const isBox = field === 'timestamp_utc' && !mapping.value.columns.includes(field)
  return isBox && given && /^\d{4}-\d\d-\d\d$/.test(given) ? date(given) : undefined
}

function controlFor(field: GivenField) {
  const hasColumn = mapping.value.columns.includes(field)
  const otherwise = field === 'run_id' ? words.runHint : words.optional
  const isNeeded = field === 'subject_id' || field === 'timestamp_utc'
  return {
    type: field === 'timestamp_utc' && !hasColumn ? 'date' : 'text',
    value: mapping.value.given[field],
    placeholder: hasColumn ? t(words.fromColumn) : isNeeded ? undefined : t(otherwise),
    spellcheck: false,
    onInput: (event: Event) => give(field, event),
  }
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t(words.wholeFile) }}</h2>
    <div class="columns" style="--column: 150px">
      <UiField
        v-for="field in USUAL"
        :key="field"
        v-slot="control"
        :label="t(responseFields[field])"
        :hint="hintFor(field)"
      >
        <input v-bind="{ ...control, ...controlFor(field) }" />
      </UiField>
    </div>
    <details>
      <summary>{{ t(words.more) }}</summary>
      <div class="stack">
        <div class="columns" style="--column: 150px">
          <UiField
            v-for="field in RARE"
            :key="field"
            v-slot="control"
            :label="t(responseFields[field])"
          >
            <input v-bind="{ ...control, ...controlFor(field) }" />
          </UiField>
        </div>
        <UiChoice
          :model-value="mapping.confidenceAsShare"
          :label="t(words.share)"
          @update:model-value="mapping = { ...mapping, confidenceAsShare: $event }"
        />
      </div>
    </details>
  </section>
</template>
