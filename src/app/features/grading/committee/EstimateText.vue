<script setup lang="ts">
import type { Estimate } from '#core/features/grading/team/observations'
import { t } from '#app/ui/language'
import { overview } from '../committee.phrases'

defineProps<{ estimate?: Estimate; format: (value: number) => string }>()
</script>

<template>
  <span v-if="estimate" class="numeric nowrap">
    {{ format(estimate.value) }}
    <span v-if="estimate.interval" class="small muted">{{
      t(overview.interval, {
        low: format(estimate.interval.low),
        high: format(estimate.interval.high),
      })
    }}</span>
  </span>
  <span v-else class="muted">—</span>
</template>
