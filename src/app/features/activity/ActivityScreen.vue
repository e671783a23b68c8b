<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { AREAS, PAGE_SIZE, type Area } from '#core/features/activity/actions'
import { host } from '#app/data/host/client'
import { useAnswer, useLatest } from '#app/data/host/use-answer'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import SelectField from '#app/ui/SelectField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiPager from '#app/ui/UiPager.vue'
import UiTable from '#app/ui/UiTable.vue'
import { activity, areaNames } from './activity.phrases'
import { startOfDay } from './day'
import DayField from './DayField.vue'
import { periodOf, sentenceOf } from './wording'

const UNFILTERED = { member: '', area: '' as Area | '', since: '', until: '' }

const filters = reactive({ ...UNFILTERED })
const from = ref(0)
watch(filters, () => (from.value = 0), { flush: 'sync' })

const page = useAnswer(
  () => ({
    member: filters.member || undefined,
    area: filters.area || undefined,
    since: startOfDay(filters.since),
    before: startOfDay(filters.until, 1),
    page: from.value / PAGE_SIZE,
  }),
  async (query) => ({ from: query.page * PAGE_SIZE, ...(await host.activity.page(query)) }),
)
const shown = computed(() => page.value)
const members = useLatest(() => host.activity.members())
const nameOf = (member: string) => members.value?.find(({ id }) => id === member)?.name
</script>

<template>
  <ScreenFrame :title="t(activity.name)">
    <div class="columns filters">
      <SelectField v-model="filters.member" :label="t(common.member)">
        <option value="">{{ t(activity.everyone) }}</option>
        <option v-for="{ id, name } in members.value" :key="id" :value="id">
          {{ name ? `${id} · ${name}` : id }}
        </option>
      </SelectField>
      <SelectField v-model="filters.area" :label="t(activity.area)">
        <option value="">{{ t(activity.anyArea) }}</option>
        <option v-for="area in AREAS" :key="area" :value="area">{{ t(areaNames[area]) }}</option>
      </SelectField>
      <DayField v-model="filters.since" :label="t(activity.since)" />
      <DayField v-model="filters.until" :label="t(activity.until)" />
    </div>
    <HiddenNotice />
    <ErrorNotice :error="page.error ?? members.error" />
    <UiPager
      v-if="shown?.entries.length"
      v-model="from"
      :size="PAGE_SIZE"
      :total="shown.from + shown.entries.length"
      :more="shown.hasOlder"
      ><UiTable
        v-slot="{ row: entry }"
        :label="t(activity.name)"
        :rows="shown.entries"
        :columns="[
          { title: activity.when, width: '24%' },
          { title: activity.who, width: '20%' },
          activity.what,
        ]"
      >
        <td class="muted numeric">{{ periodOf(entry) }}</td>
        <th scope="row">
          {{ entry.member }} <span class="muted name">{{ nameOf(entry.member) }}</span>
        </th>
        <td>{{ sentenceOf(entry) }}</td>
      </UiTable></UiPager
    >
    <EmptyState
      v-else-if="shown"
      :icon="SearchX"
      :title="t(activity.noneTitle)"
      :text="t(activity.none)"
    >
      <UiButton @click="Object.assign(filters, UNFILTERED)">{{ t(activity.clear) }}</UiButton>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.filters {
  max-width: 880px;
  --column: 130px;
}
:deep(tbody tr) {
  vertical-align: baseline;
}
.name {
  font-weight: 400;
}
</style>
