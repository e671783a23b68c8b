<script setup lang="ts">
import { FlaskConical, LockOpen, Pencil, Play, Plug } from '@lucide/vue'
import { computed } from 'vue'
import type { ModelEntry, ModelRole, RunRequest } from '#host/contract/judges'
import { useIndex } from '#app/data/index/store'
import { figures } from '#app/ui/column'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { judges } from '../judges.phrases'
import { serverName } from '../server-name'

defineProps<{ models: ModelEntry[]; role: ModelRole }>()
defineEmits<{ edit: [ModelEntry]; start: [Pick<RunRequest, 'kind' | 'who'>] }>()

const index = useIndex()
const responses = computed(() => index.sheet.cases.flatMap((entry) => entry.responses))
const scored = computed(() => {
  const counts = new Map<string, number>()
  for (const { ratings } of responses.value)
    for (const { rater } of ratings) counts.set(rater, (counts.get(rater) ?? 0) + 1)
  return counts
})
</script>

<template>
  <UiTable
    v-slot="{ row: entry }"
    :rows="models"
    :row-key="({ id }) => id"
    :columns="[
      judges.id,
      { title: judges.maker, class: 'minor' },
      { title: judges.model, class: 'minor' },
      judges.server,
      role === 'judge' && figures(judges.scored),
      { title: judges.actions, hidden: true },
    ]"
  >
    <th scope="row">{{ entry.id }}</th>
    <td class="minor">{{ entry.provider }}</td>
    <td class="minor">{{ entry.endpoint.model }}</td>
    <td>
      <span v-if="!entry.server" class="muted">{{ t(judges.notConnected) }}</span>
      <div v-else class="row">
        {{ serverName(entry.server.origin) }}
        <UiBadge v-if="entry.server.consent" tone="private" :icon="LockOpen">{{
          t(judges.mayGetGolds)
        }}</UiBadge>
      </div>
    </td>
    <td v-if="role === 'judge'" class="number">
      {{ t(judges.ofTotal, { count: scored.get(entry.id) ?? 0, total: responses.length }) }}
    </td>
    <td>
      <div class="row actions">
        <UiButton v-if="!entry.server" small :icon="Plug" @click="$emit('edit', entry)">{{
          t(judges.connect)
        }}</UiButton>
        <template v-else>
          <UiButton
            v-if="role === 'judge'"
            small
            :icon="FlaskConical"
            @click="$emit('start', { kind: 'stress', who: entry.id })"
            >{{ t(judges.stress) }}</UiButton
          >
          <UiButton
            small
            variant="primary"
            :icon="Play"
            @click="$emit('start', { kind: role === 'judge' ? role : 'collect', who: entry.id })"
            >{{ t(role === 'judge' ? judges.score : judges.collect) }}</UiButton
          >
          <UiButton
            small
            variant="quiet"
            :icon="Pencil"
            :label="t(judges.edit, { id: entry.id })"
            @click="$emit('edit', entry)"
          />
        </template>
      </div>
    </td>
  </UiTable>
</template>

<style scoped>
.actions {
  flex-wrap: nowrap;
  justify-content: end;
  min-width: max-content;
}
@media (width < 900px) {
  .actions {
    flex-wrap: wrap;
    min-width: 150px;
  }
}
</style>
