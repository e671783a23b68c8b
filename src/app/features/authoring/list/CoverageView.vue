<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { coverageOf } from '#core/features/authoring/coverage'
import { sumOf } from '#core/lib/collections'
import type { EditionTarget } from '#core/model/review.schema'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import UiTable from '#app/ui/UiTable.vue'
import { cases, coverage } from '../cases.phrases'
import CoverageCount from './CoverageCount.vue'
import TargetCell from './TargetCell.vue'

const index = useIndex()
const { version } = index
const stored = useLatest(() => host.authoring.target(version))
// What was just typed comes first, so that a second change builds on one that is still being saved.
const typed = shallowRef<EditionTarget>()
const target = computed(() => typed.value ?? stored.value)

const count = (family?: string, caseType?: string) =>
  coverageOf(index.rows, { version, family, caseType })
const types = computed(() => [
  ...index.pack.case_types,
  ...(count(undefined, '').cases ? [{ key: '', name: cases.noGold }] : []),
])
/** A surplus in one family makes up for no other. */
const progress = computed(() => {
  const wanted = (family: string) => target.value?.families[family] ?? 0
  return {
    have: sumOf(index.pack.families, ({ key }) => Math.min(count(key).cases, wanted(key))),
    whole: sumOf(index.pack.families, ({ key }) => wanted(key)),
  }
})

async function aim(part: 'families' | 'caseTypes', key: string, wanted: number) {
  if (!target.value) return
  typed.value = { ...target.value, [part]: { ...target.value[part], [key]: wanted } }
  try {
    await host.authoring.setTarget(typed.value)
  } catch (error) {
    showFailure(error)
    typed.value = undefined
  }
}
</script>

<template>
  <p class="muted">{{ t(coverage.purpose, { version }) }}</p>
  <ErrorNotice :error="stored.error" />
  <UiTable
    v-if="target"
    :label="t(cases.coverage)"
    :rows="index.pack.families"
    :row-key="({ key }) => key"
    :columns="[cases.family, ...types.map(({ name }) => t(name)), coverage.total, coverage.target]"
  >
    <template #default="{ row: { key: family, name } }">
      <th scope="row">{{ t(name) }}</th>
      <td v-for="{ key } in types" :key><CoverageCount v-bind="count(family, key)" /></td>
      <td class="sum"><CoverageCount v-bind="count(family)" /></td>
      <td>
        <TargetCell
          :name
          :have="count(family).cases"
          :wanted="target.families[family]"
          @aim="aim('families', family, $event)"
        />
      </td>
    </template>
    <template #after>
      <tr class="sum">
        <th scope="row">{{ t(coverage.total) }}</th>
        <td v-for="{ key } in types" :key><CoverageCount v-bind="count(undefined, key)" /></td>
        <td><CoverageCount v-bind="count()" /></td>
        <td>{{ progress.whole ? t(coverage.ofTarget, progress) : '' }}</td>
      </tr>
      <tr>
        <th scope="row">{{ t(coverage.target) }}</th>
        <td v-for="{ key, name } in types" :key>
          <TargetCell
            v-if="key"
            :name
            :have="count(undefined, key).cases"
            :wanted="target.caseTypes[key]"
            @aim="aim('caseTypes', key, $event)"
          />
        </td>
        <td colspan="2" />
      </tr>
    </template>
  </UiTable>
</template>

<style scoped>
.sum {
  background: var(--sunken);
}
</style>
