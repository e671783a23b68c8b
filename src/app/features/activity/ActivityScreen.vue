<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { computed } from 'vue'
import { AREAS } from '#core/features/activity/actions'
import { PAGE_SIZE } from '#core/features/activity/activity'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import SelectField from '#app/ui/SelectField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiPager from '#app/ui/UiPager.vue'
import UiTable from '#app/ui/UiTable.vue'
import { activity, areaNames } from './activity.phrases'
import DayField from './DayField.vue'
import { useActivity } from './use-activity'
import { periodOf, sentenceOf } from './wording'

const { filters, from, shown, members, error, clear } = useActivity()
const nameOf = computed(() => new Map(members.value.map(({ id, name }) => [id, name])))
</script>

<template>
  <ScreenFrame :title="t(activity.name)">
    <div class="columns filters">
      <SelectField v-model="filters.member" :label="t(activity.member)">
        <option value="">{{ t(activity.everyone) }}</option>
        <option v-for="{ id, name } in members" :key="id" :value="id">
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
    <ErrorNotice :error />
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
          {{ entry.member }} <span class="muted name">{{ nameOf.get(entry.member) }}</span>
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
      <UiButton @click="clear">{{ t(activity.clear) }}</UiButton>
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
