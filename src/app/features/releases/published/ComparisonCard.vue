<script setup lang="ts">
import { reactive } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { comparePhrases } from '#core/features/releases/releases.phrases'
import type { Result } from '#core/model/release.schema'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { figures } from '#app/ui/column'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, signed, t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import ChangeList from '../ChangeList.vue'
import { history } from '../published.phrases'

const SIDES = ['before', 'after'] as const
const CAVEATS = ['Disqualified', 'Incomplete', 'Pending'] as const

/** `names` are newest first. */
const { names } = defineProps<{ names: string[] }>()

const pair = reactive({ before: names[1] ?? '', after: names[0] ?? '' })
const comparison = useAnswer(
  () => pair,
  ({ before, after }) => host.releases.compare(before, after),
)

const figure = (value?: number) => (value === undefined ? '–' : number(value, 3))
const change = (value?: number) => (value === undefined ? '–' : signed(value, 3))

function caveatOf(result?: Result) {
  const status = CAVEATS.find((name) => name === result?.status)
  return status ? t(words[status]) : ''
}
</script>

<template>
  <section class="card stack" :aria-label="t(history.compare)">
    <h2>{{ t(history.compare) }}</h2>
    <div class="columns">
      <SelectField v-for="side in SIDES" :key="side" v-model="pair[side]" :label="t(history[side])">
        <option v-for="name in names" :key="name">{{ name }}</option>
      </SelectField>
    </div>
    <ErrorNotice :error="comparison.error" />
    <template v-if="comparison.value && !comparison.waiting">
      <ChangeList :changes="comparison.value.changes" />
      <UiNotice v-if="comparison.value.incomparable" tone="conditional">{{
        t(comparePhrases[comparison.value.incomparable])
      }}</UiNotice>
      <UiTable
        v-slot="{ row }"
        :label="t(history.compare)"
        :rows="comparison.value.movements"
        :columns="[
          words.subject,
          ...SIDES.map((side) => figures(t(history.qIn, { release: pair[side] }))),
          figures(history.change),
          figures(history.interval),
          history.reading,
        ]"
      >
        <th scope="row">
          {{ row.subject }} <span class="small muted">{{ row.subjectVersion }}</span>
        </th>
        <td v-for="side in SIDES" :key="side" class="number">
          <span class="small muted">{{ caveatOf(row[side]) }}</span>
          {{ figure(row[side]?.q) }}
        </td>
        <td class="number">{{ change(row.difference) }}</td>
        <td class="number">
          {{
            row.interval
              ? t(history.range, {
                  low: change(row.interval.low),
                  high: change(row.interval.high),
                })
              : '–'
          }}
        </td>
        <td>{{ row.finding ? t(history[row.finding]) : '–' }}</td>
      </UiTable>
      <p class="small muted">{{ t(history.method) }}</p>
    </template>
  </section>
</template>
