<script setup lang="ts">
import type { Limits } from '#core/model/run.schema'
import { t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import { runStart } from './runs.phrases'

defineProps<{ priced: boolean }>()
const limits = defineModel<Limits>({ required: true })
</script>

<template>
  <div class="columns">
    <NumberField
      v-model="limits.cap"
      decimal
      :label="t(runStart.cap)"
      :disabled="!priced"
      :placeholder="t(priced ? runStart.noCap : runStart.noPrices)"
    />
  </div>
  <details class="options">
    <summary>{{ t(runStart.pace) }}</summary>
    <div class="columns">
      <NumberField v-model="limits.concurrency" required :label="t(runStart.concurrency)" />
      <NumberField v-model="limits.attempts" required :label="t(runStart.attempts)" />
      <NumberField v-model="limits.timeout_seconds" required :label="t(runStart.timeout)" />
    </div>
  </details>
</template>

<style scoped>
.columns {
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
}
</style>
