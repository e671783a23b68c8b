<script setup lang="ts">
import { Bot, Gavel, Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import { message } from '#core/lib/text/message'
import type { JudgesOverview, ModelEntry, ModelRole, RunRequest } from '#host/contract/judges'
import { useCommands } from '#app/shell/guidance'
import EmptyState from '#app/ui/EmptyState.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { judges } from './judges.phrases'
import ModelDialog from './models/ModelDialog.vue'
import ModelTable from './models/ModelTable.vue'
import { runs as runPhrases, runStart } from './runs.phrases'
import RunCard from './runs/RunCard.vue'
import SideBySide from './runs/SideBySide.vue'
import StartDialog from './start/StartDialog.vue'

// The judges, or the models under examination, with their runs.
const { overview, role } = defineProps<{ overview: JudgesOverview; role: ModelRole }>()
defineEmits<{ changed: [] }>()

const editing = shallowRef<{ role: ModelRole; entry?: ModelEntry }>()
if ('add' in useRoute().query) editing.value = { role }
const starting = shallowRef<Pick<RunRequest, 'kind' | 'who'>>()

const models = computed(() => overview.models.filter((entry) => entry.role === role))
const runs = computed(() =>
  overview.runs.filter(({ kind }) => (kind === 'collect') === (role === 'subject')),
)

useCommands(() => {
  const kinds = role === 'judge' ? (['judge', 'stress'] as const) : (['collect'] as const)
  const starts = models.value
    .filter(({ server }) => server)
    .flatMap(({ id: who }) => kinds.map((kind) => ({ kind, who })))
    .map((run) => ({ name: message(runStart.title, run), run: () => (starting.value = run) }))
  return [{ name: message(judges.add, { role }), run: () => (editing.value = { role }) }, ...starts]
})
</script>

<template>
  <template v-if="models.length">
    <ModelTable
      :models
      :role
      @edit="editing = { role, entry: $event }"
      @start="starting = $event"
    />
    <div class="row">
      <UiButton :icon="Plus" @click="editing = { role }">{{ t(judges.add, { role }) }}</UiButton>
    </div>
  </template>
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
  <RunCard v-for="run in runs" :key="run.key" :run @changed="$emit('changed')" />
  <ModelDialog v-if="editing" v-bind="editing" :overview @close="editing = undefined" />
  <StartDialog v-if="starting" v-bind="starting" @close="starting = undefined" />
</template>
