<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { computed } from 'vue'
import { SAFETY } from '#core/features/panel/disagreements'
import { host } from '#app/data/host/client'
import { figures } from '#app/ui/column'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { usePanel } from '../use-panel'
import { rulings } from './rulings.phrases'

const { ask, task } = usePanel()
const queue = ask(host.panel.queue, 'panel queue')
const causes = computed(() => queue.value?.causes ?? {})
</script>

<template>
  <ErrorNotice :error="queue.error" />
  <template v-if="queue.value?.groups.length">
    <p class="muted">{{ t(rulings.intro) }}</p>
    <UiTable
      v-slot="{ row: group }"
      :rows="queue.value.groups"
      :row-key="({ id }) => id"
      :page-size="30"
      :columns="[
        rulings.about,
        figures(rulings.open),
        figures(rulings.mine),
        { title: common.actions, hidden: true },
      ]"
    >
      <th scope="row">
        <UiBadge v-if="group.part === SAFETY" tone="fail">{{ t(rulings.safety) }}</UiBadge>
        {{ t(group.name) }}
      </th>
      <td class="number">{{ number(group.open) }}</td>
      <td class="number">{{ number(group.mine) }}</td>
      <td class="number">
        <UiButton small :disabled="!group.mine" @click="task = { kind: 'rule', groups: [group] }">{{
          t(rulings.start)
        }}</UiButton>
      </td>
    </UiTable>
  </template>
  <EmptyState
    v-else-if="queue.value"
    :icon="Scale"
    :title="t(rulings.emptyTitle)"
    :text="t(rulings.emptyText)"
  />
  <p v-if="Object.keys(causes).length" class="muted">
    {{ t(rulings.causes, { judge: 0, human: 0, unclear: 0, ...causes }) }}
  </p>
</template>
