<script setup lang="ts">
import type { Share } from '#core/features/judges/stress-report'
import type { RunView } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { figures } from '#app/ui/column'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, percent, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import { runs, stress } from '../runs.phrases'

const { run } = defineProps<{ run: RunView; title: string }>()
defineEmits<{ close: [] }>()

const FIGURES = [stress.responses, stress.changed, stress.beyondNoise]
const COLUMNS = [stress.twin, ...FIGURES.map((title) => figures(title)), stress.finding]

const rows = useLatest(() => host.judges.stressReport(run.key))

const rangeOf = (share?: Share) =>
  share?.interval && `(${percent(share.interval.low)} … ${percent(share.interval.high)})`
</script>

<template>
  <UiDialog :title :width="980" @close="$emit('close')">
    <UiNotice>{{ t(stress.caveat) }}</UiNotice>
    <UiTable
      v-slot="{ row: { twin, responses, errors, changed, beyondNoise, missed, finding } }"
      :label="title"
      :rows="rows.value ?? []"
      :columns="COLUMNS"
    >
      <th scope="row">{{ t(stress[twin]) }}</th>
      <td class="number">
        {{ number(responses) }}
        <div v-if="errors" class="small muted">{{ t(runs.errors, { count: errors }) }}</div>
      </td>
      <td v-for="(share, at) in [changed, beyondNoise]" :key="at" class="number">
        {{ share ? percent(share.value) : '–' }}
        <span class="small muted range">{{ rangeOf(share) }}</span>
      </td>
      <td>
        <div class="row">
          <UiBadge :tone="finding === 'swayed' || missed?.count ? 'fail' : 'neutral'">{{
            t(stress[finding], { count: missed?.count ?? 0, of: missed?.of ?? 0 })
          }}</UiBadge>
          <span class="small muted numeric"> {{ rangeOf(missed) }}</span>
        </div>
      </td>
    </UiTable>
    <p class="small muted">{{ t(stress.method) }}</p>
    <ErrorNotice :error="rows.error" />
  </UiDialog>
</template>

<style scoped>
@media (width < 900px) {
  .range {
    display: block;
  }
}
</style>
