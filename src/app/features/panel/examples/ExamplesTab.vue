<script setup lang="ts">
import { ShieldAlert } from '@lucide/vue'
import { computed } from 'vue'
import { countWhere } from '#core/lib/collections'
import { host } from '#app/data/host/client'
import { figures } from '#app/ui/column'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { usePanel } from '../use-panel'
import { examples } from './examples.phrases'

const STATES = ['confirmed', 'waiting', 'contested'] as const

const { ask, task } = usePanel()
const coverage = ask(host.panel.coverage, 'panel coverage')
const lacking = computed(() =>
  countWhere(coverage.value ?? [], ({ confirmed, waiting }) => confirmed + waiting === 0),
)
</script>

<template>
  <ErrorNotice :error="coverage.error" />
  <template v-if="coverage.value?.length">
    <p class="muted">{{ t(examples.intro) }}</p>
    <h2>{{ t(examples.lacking, { count: lacking }) }}</h2>
    <UiTable
      v-slot="{ row }"
      class="private"
      :rows="coverage.value"
      :row-key="({ rule }) => rule"
      :page-size="25"
      :columns="[
        examples.rule,
        { title: examples.cases, class: 'minor', minWidth: '120px' },
        ...STATES.map((state) => figures(examples[state])),
        { title: common.actions, hidden: true },
      ]"
    >
      <th scope="row">{{ t(row.description) }}</th>
      <td class="minor">
        {{
          row.cases.length === 1 ? row.cases[0] : t(common.caseCount, { count: row.cases.length })
        }}
      </td>
      <td v-for="state in STATES" :key="state" class="number" :class="{ muted: !row[state] }">
        {{ row[state] }}
      </td>
      <td class="number">
        <UiButton
          small
          :disabled="!row.hasRoom"
          @click="task = { kind: 'write', rule: row.rule }"
          >{{ t(examples.write) }}</UiButton
        >
      </td>
    </UiTable>
  </template>
  <EmptyState
    v-else-if="coverage.value"
    :icon="ShieldAlert"
    :title="t(examples.emptyTitle)"
    :text="t(examples.emptyText)"
  />
</template>
