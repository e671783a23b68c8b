<script setup lang="ts">
import { shallowRef } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import type { Change, Comparison } from '#core/features/panel/compare'
import EvidenceTable from '#app/features/agreement/EvidenceTable.vue'
import { figures } from '#app/ui/column'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, number, signed, t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiTable from '#app/ui/UiTable.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import { comparing } from './guidance.phrases'
import { FINDING_TONES, guidanceIn, useComparison } from './use-comparison'

const MEASURES = ['criteria', 'verdicts'] as const

const { usual, pair, runs, comparison, error } = useComparison()
const opened = shallowRef<Comparison['changed'][number]>()

function choose(side: number, id: string) {
  if (pair.value)
    pair.value = { ...pair.value, runs: side ? [pair.value.runs[0], id] : [id, pair.value.runs[1]] }
}

function pointsOf({ value, interval }: Change) {
  const points = (share: number) => signed(100 * share, 1)
  if (value === undefined || !interval) return '–'
  return `${points(value)} (${t(words.between, { low: points(interval.low), high: points(interval.high) })})`
}
</script>

<template>
  <section class="card stack" :aria-label="t(comparing.title)">
    <div class="row spread">
      <h2>{{ t(comparing.title) }}</h2>
      <UiTabs
        v-if="pair && usual.length > 1"
        :model-value="pair.judge"
        :label="t(words.judge)"
        :options="usual.map(({ judge }) => ({ value: judge, label: judge }))"
        @update:model-value="pair = usual.find(({ judge }) => judge === $event)"
      />
    </div>
    <ErrorNotice :error />
    <div v-if="pair" class="columns sides">
      <SelectField
        v-for="(chosen, side) in pair.runs"
        :key="side"
        :model-value="chosen"
        :label="t(side ? comparing.after : comparing.before)"
        @update:model-value="choose(side, $event)"
      >
        <option v-for="run in runs" :key="run.id" :value="run.id">
          {{ guidanceIn(run) }} · {{ dateTime(run.at) }}
        </option>
      </SelectField>
    </div>
    <p v-else class="muted">{{ t(comparing.none) }}</p>
    <template v-if="pair && comparison.value && !comparison.waiting">
      <UiTable
        v-slot="{ row: { of, change } }"
        bare
        dense
        :rows="MEASURES.map((of) => ({ of, change: (comparison.value as Comparison)[of] }))"
        :columns="[
          { title: words.measure, hidden: true },
          ...[comparing.fixed, comparing.broke, comparing.change].map((title) => figures(title)),
          words.result,
        ]"
      >
        <th scope="row">{{ t(comparing[of]) }}</th>
        <td class="number">{{ number(change.fixed) }}</td>
        <td class="number">{{ number(change.broke) }}</td>
        <td class="number">{{ pointsOf(change) }}</td>
        <td>
          <UiBadge :tone="FINDING_TONES[change.finding]">{{
            t(comparing[change.finding])
          }}</UiBadge>
        </td>
      </UiTable>
      <p class="small muted">{{ t(comparing.on, { count: comparison.value.responses }) }}</p>
      <details v-if="comparison.value.changed.length">
        <summary>{{ t(comparing.changed, { count: comparison.value.changed.length }) }}</summary>
        <UiTable
          v-slot="{ row }"
          bare
          dense
          :rows="comparison.value.changed"
          :row-key="({ key }) => key"
          :page-size="10"
          :columns="[
            words.response,
            figures(comparing.fixed),
            figures(comparing.broke),
            words.verdict,
            { title: common.actions, hidden: true },
          ]"
        >
          <th scope="row">{{ row.caseId }} · {{ row.subject }}</th>
          <td class="number">{{ row.fixed }}</td>
          <td class="number">{{ row.broke }}</td>
          <td>{{ row.verdict ? t(row.verdict > 0 ? comparing.better : comparing.worse) : '' }}</td>
          <td class="number">
            <UiButton small @click="opened = row">{{ t(comparing.sideBySide) }}</UiButton>
          </td>
        </UiTable>
      </details>
    </template>
    <UiDialog
      v-if="opened && pair"
      :title="`${opened.caseId} · ${opened.subject}`"
      :width="1240"
      @close="opened = undefined"
    >
      <EvidenceTable
        :response="opened.key"
        :runs="pair.runs.map((id) => [pair?.judge, id].filter(Boolean).join('@'))"
      />
    </UiDialog>
  </section>
</template>

<style scoped>
.sides {
  --column: 200px;
}
</style>
