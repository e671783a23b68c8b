<script setup lang="ts">
import { ChevronLeft, ChevronRight, SearchX } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { AREAS } from '#core/features/activity/actions'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiField from '#app/ui/UiField.vue'
import { activity, areaNames } from './activity.phrases'
import DayField from './DayField.vue'
import { useActivity } from './use-activity'
import { periodOf, sentenceOf } from './wording'

const { filters, page, shown, members, error, clear } = useActivity()
const nameOf = computed(() => new Map(members.value.map(({ id, name }) => [id, name])))

const top = useTemplateRef('top')
watch(page, () => top.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <ScreenFrame :title="t(activity.name)">
    <template v-if="page || shown?.hasOlder" #actions>
      <UiButton :icon="ChevronLeft" :label="t(activity.newer)" :disabled="!page" @click="page--" />
      <span class="muted numeric" role="status">{{ t(activity.page, { page: page + 1 }) }}</span>
      <UiButton
        :icon="ChevronRight"
        :label="t(activity.older)"
        :disabled="!shown?.hasOlder"
        @click="page++"
      />
    </template>
    <div ref="top" class="columns filters">
      <UiField v-slot="control" :label="t(activity.member)">
        <select v-model="filters.member" v-bind="control">
          <option value="">{{ t(activity.everyone) }}</option>
          <option v-for="{ id, name } in members" :key="id" :value="id">
            {{ name ? `${id} · ${name}` : id }}
          </option>
        </select>
      </UiField>
      <UiField v-slot="control" :label="t(activity.area)">
        <select v-model="filters.area" v-bind="control">
          <option value="">{{ t(activity.anyArea) }}</option>
          <option v-for="area in AREAS" :key="area" :value="area">{{ t(areaNames[area]) }}</option>
        </select>
      </UiField>
      <DayField v-model="filters.since" :label="t(activity.since)" />
      <DayField v-model="filters.until" :label="t(activity.until)" />
    </div>
    <HiddenNotice />
    <ErrorNotice :error />
    <div v-if="shown?.entries.length" class="card flush">
      <table class="table" :aria-label="t(activity.name)">
        <thead>
          <tr>
            <th class="when">{{ t(activity.when) }}</th>
            <th class="who">{{ t(activity.who) }}</th>
            <th>{{ t(activity.what) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(entry, at) in shown.entries" :key="at">
            <td class="muted numeric">{{ periodOf(entry) }}</td>
            <th scope="row">
              {{ entry.member }} <span class="muted name">{{ nameOf.get(entry.member) }}</span>
            </th>
            <td>{{ sentenceOf(entry) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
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
  scroll-margin-top: var(--space-5);
  --column: 130px;
}
.when {
  width: 24%;
}
.who {
  width: 20%;
}
tbody tr {
  vertical-align: baseline;
}
.name {
  font-weight: 400;
}
</style>
