<script setup lang="ts">
import { Bot, Gavel, Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { message } from '#core/lib/text/message'
import type { ModelEntry, ModelRole, RunRequest } from '#host/contract/judges'
import { useCommands } from '#app/shell/guidance'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import { judges } from './judges.phrases'
import ModelDialog from './models/ModelDialog.vue'
import ModelTable from './models/ModelTable.vue'
import ServerTable from './models/ServerTable.vue'
import { runs as runPhrases, runStart } from './runs.phrases'
import RunCard from './runs/RunCard.vue'
import SideBySide from './runs/SideBySide.vue'
import StartDialog from './start/StartDialog.vue'
import { TABS, type Tab } from './tabs'
import { useOverview } from './use-overview'

const { tab } = defineProps<{ tab: Tab }>()

const answer = useOverview()
const overview = computed(() => answer.value)
const editing = shallowRef<{ role: ModelRole; entry?: ModelEntry }>()
const starting = shallowRef<Pick<RunRequest, 'kind' | 'who'>>()

const role = computed(() => (tab === 'servers' ? undefined : tab))
const models = computed(
  () => overview.value?.models.filter((entry) => entry.role === role.value) ?? [],
)
const runs = computed(
  () =>
    overview.value?.runs.filter(
      ({ kind }) => (kind === 'collect') === (role.value === 'subject'),
    ) ?? [],
)

useCommands(() => {
  if (tab === 'servers') return []
  const kinds = tab === 'judge' ? (['judge', 'stress'] as const) : (['collect'] as const)
  const starts = models.value
    .filter(({ server }) => server)
    .flatMap(({ id: who }) => kinds.map((kind) => ({ kind, who })))
    .map((run) => ({ name: message(runStart.title, run), run: () => (starting.value = run) }))
  return [
    { name: message(judges.add, { role: tab }), run: () => (editing.value = { role: tab }) },
    ...starts,
  ]
})
</script>

<template>
  <ScreenFrame :title="t(judges.name)">
    <template #beside>
      <ScreenTabs
        :label="t(judges.view)"
        :tabs="TABS"
        :name-of="(one) => t(judges[one])"
        :current="tab"
      />
    </template>
    <template #actions>
      <UiButton v-if="role && models.length" :icon="Plus" @click="editing = { role }">{{
        t(judges.add, { role })
      }}</UiButton>
    </template>
    <ErrorNotice :error="answer.error ?? (role === 'subject' ? overview?.problem : undefined)" />
    <template v-if="overview && role">
      <ModelTable
        v-if="models.length"
        :models
        :role
        @edit="editing = { role, entry: $event }"
        @start="starting = $event"
      />
      <EmptyState
        v-else
        :icon="role === 'judge' ? Gavel : Bot"
        :title="t(judges.emptyTitle, { role })"
        :text="t(judges.emptyText, { role })"
      >
        <UiButton variant="primary" :icon="Plus" @click="editing = { role }">{{
          t(judges.add, { role })
        }}</UiButton>
      </EmptyState>
      <SideBySide
        v-for="(judge, at) in role === 'judge' ? overview.sideBySide : []"
        :key="at"
        v-bind="judge"
      />
      <h2 v-if="runs.length">{{ t(runPhrases.title) }}</h2>
      <RunCard v-for="run in runs" :key="run.key" :run @changed="answer.refresh" />
    </template>
    <ServerTable v-else-if="overview" :overview />
    <ModelDialog
      v-if="editing && overview"
      v-bind="editing"
      :overview
      @close="editing = undefined"
    />
    <StartDialog v-if="starting" v-bind="starting" @close="starting = undefined" />
  </ScreenFrame>
</template>
