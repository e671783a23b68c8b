<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import type { ColumnEntry } from '#core/domains/ro/log/column-list'
import { logPhrases, variableNames } from '#core/domains/ro/log/log.phrases'
import {
  isVariable,
  MOST_STAGES,
  unitsOf,
  usualSpelling,
  VARIABLES,
} from '#core/domains/ro/log/variables'
import { figure } from '#core/lib/text/figures'
import { DAY_ORDERS } from '#core/lib/text/timestamps'
import type { ColumnRole, LogFormat } from '#core/model/log-settings.schema'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import SelectField from '#app/ui/SelectField.vue'
import { showFailure } from '#app/ui/toasts'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import type { DescribedLog } from './log.worker'
import { columnPhrases as phrases, logs } from './logs.phrases'
import { useLog } from './use-log'

const { described } = defineProps<{ described: DescribedLog }>()
const emit = defineEmits<{ confirmed: [] }>()

const log = useLog()
const format = computed(() => log.view.value.format)
const doubts = computed(() => described.columns.filter(({ doubt }) => doubt))

// The worker's answer may be a change behind.
const roleOf = ({ id, role }: ColumnEntry) => format.value.roles?.[id] ?? role
const unitsIn = ({ variable }: ColumnRole) => (isVariable(variable) ? unitsOf(variable) : [])
const chosen = (event: Event) => (event.target as HTMLSelectElement).value
const nameOf = (column: ColumnEntry, what: keyof typeof phrases) =>
  `${t(phrases[what])}: ${column.heading || t(phrases.noHeading)}`

function set(column: ColumnEntry, parts: Partial<ColumnRole>) {
  const role = { ...roleOf(column), ...parts }
  const units = unitsIn(role)
  const typed = isVariable(role.variable) ? usualSpelling(role.variable, column.unit) : undefined
  const unit = units.includes(role.unit) ? role.unit : (typed ?? units[0] ?? '')
  log.setRoles({ [column.id]: { ...role, unit } }).catch(showFailure)
}

async function confirm() {
  await log
    .setRoles(Object.fromEntries(doubts.value.map((it) => [it.id, roleOf(it)])))
    .catch(showFailure)
  emit('confirmed')
}

const correct = (parts: LogFormat) => log.correct(parts).catch(showFailure)
</script>

<template>
  <div class="row spread">
    <p class="muted grow">{{ t(log.isRemembered.value ? phrases.remembered : phrases.about) }}</p>
    <UiButton v-if="doubts.length" variant="primary" :icon="Check" @click="confirm">{{
      t(phrases.confirm, { count: doubts.length })
    }}</UiButton>
  </div>
  <div class="row">
    <SelectField
      v-if="described.assumedOrder || format.dayOrder"
      :model-value="format.dayOrder ?? described.assumedOrder"
      :label="t(phrases.dates)"
      @update:model-value="correct({ dayOrder: $event })"
    >
      <option v-for="order in DAY_ORDERS" :key="order" :value="order">
        {{ t(phrases[order]) }}
      </option>
    </SelectField>
    <SelectField
      v-if="described.isMarkUnclear || format.decimalMark"
      :model-value="format.decimalMark"
      :label="t(phrases.mark)"
      @update:model-value="correct({ decimalMark: $event })"
    >
      <option value=",">{{ t(phrases.comma) }}</option>
      <option value=".">{{ t(phrases.point) }}</option>
    </SelectField>
  </div>
  <UiTable
    v-slot="{ row }"
    :label="t(logs.columns)"
    :rows="described.columns"
    :row-key="({ id }) => id"
    :page-size="50"
    :columns="[
      phrases.heading,
      { title: phrases.examples, class: 'minor' },
      phrases.variable,
      phrases.stage,
      phrases.unit,
      { title: phrases.train, width: '96px' },
    ]"
  >
    <th scope="row">
      {{ row.heading || t(phrases.noHeading) }}
      <UiBadge v-if="row.doubt" tone="conditional">{{
        t(row.doubt === 'unit' ? phrases.checkUnit : phrases.check)
      }}</UiBadge>
      <div class="small muted">{{ row.sheets.slice(0, 4).join(', ') }}</div>
    </th>
    <td class="minor small muted numeric">
      {{ row.examples.map((it) => t(figure(it))).join(' · ') }}
    </td>
    <td>
      <select
        :value="roleOf(row).variable ?? ''"
        :aria-label="nameOf(row, 'variable')"
        @change="set(row, { variable: chosen($event) || undefined })"
      >
        <option value="">{{ t(phrases.unused) }}</option>
        <option v-for="variable in VARIABLES" :key="variable" :value="variable">
          {{ t(variableNames[variable]) }}
        </option>
      </select>
    </td>
    <template v-if="roleOf(row).variable">
      <td>
        <select
          :value="roleOf(row).stage"
          :aria-label="nameOf(row, 'stage')"
          @change="set(row, { stage: +chosen($event) })"
        >
          <option :value="0">{{ t(logs.wholeTrain) }}</option>
          <option v-for="stage in MOST_STAGES" :key="stage" :value="stage">
            {{ t(logPhrases.stage, { stage }) }}
          </option>
        </select>
      </td>
      <td>
        <select
          v-if="unitsIn(roleOf(row)).length"
          :value="roleOf(row).unit"
          :aria-label="nameOf(row, 'unit')"
          @change="set(row, { unit: chosen($event) })"
        >
          <option v-for="unit in unitsIn(roleOf(row))" :key="unit">{{ unit }}</option>
        </select>
      </td>
      <td>
        <input
          :value="roleOf(row).train"
          :aria-label="nameOf(row, 'train')"
          @change="set(row, { train: chosen($event).trim() })"
        />
      </td>
    </template>
    <td v-else colspan="3" />
  </UiTable>
  <section
    v-if="described.problems.length"
    class="card stack tight"
    :aria-label="t(phrases.problems)"
  >
    <h2>{{ t(phrases.problems) }}</h2>
    <ProblemList :problems="described.problems.map(({ file, ...problem }) => problem)" />
  </section>
</template>

<style scoped>
select {
  min-width: 96px;
}
input {
  width: 72px;
}
</style>
