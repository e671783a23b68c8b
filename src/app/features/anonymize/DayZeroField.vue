<script setup lang="ts">
import { computed } from 'vue'
import { parseDay } from '#core/features/anonymize/calendar'
import { type Scan } from '#core/features/anonymize/finding'
import { REPORTING_DATE } from '#core/model/case-sections'
import type { CasePrivacy } from '#core/model/privacy.schema'
import { date, t } from '#app/ui/language'
import UiField from '#app/ui/UiField.vue'
import { findings as phrases } from './findings.phrases'

const { scan, privacy } = defineProps<{ scan: Scan; privacy: CasePrivacy }>()
const emit = defineEmits<{ change: [day: string | undefined] }>()

const hasDates = computed(() =>
  scan.open.some(({ kind, field }) => kind === 'date' && field !== REPORTING_DATE),
)
// Moving day 0 after a date has been counted from it would break the intervals.
const isFixed = computed(
  () => !!privacy.day_zero && privacy.labels.some(({ kind }) => kind === 'date'),
)

const day = computed(() => (parseDay(scan.dayZero)?.year ? scan.dayZero : undefined))
// The box puts day and month in the system's order, which may not be the member's.
const hint = computed(() =>
  day.value ? t(phrases.dayZeroIs, { date: date(day.value) }) : t(phrases.dayZeroHint),
)

function choose({ target }: Event) {
  const { value } = target as HTMLInputElement
  if (!value) emit('change', undefined)
  // A year still being typed comes as 0002.
  else if (parseDay(value) && value >= '1900') emit('change', value)
}
</script>

<template>
  <UiField v-if="hasDates" v-slot="control" :label="t(phrases.dayZero)" :hint="hint">
    <input v-bind="control" type="date" :value="day" :disabled="isFixed" @change="choose" />
  </UiField>
</template>
