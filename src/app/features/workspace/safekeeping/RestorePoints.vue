<script setup lang="ts">
import { History } from '@lucide/vue'
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useWorkspace } from '#app/data/workspace'
import { figures } from '#app/ui/column'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, number, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useAction } from '#app/ui/use-action'
import { restoring, safekeepingTerms } from './safekeeping.phrases'

const workspace = useWorkspace()
// Asked for again whenever the backup has moved on.
const points = useLatest(() => host.workspace.restorePoints(), { follows: () => workspace.open })
const chosen = ref<string>()

const restore = useAction((id: string) => {
  chosen.value = id
  return workspace.replace(() => host.workspace.restorePoint(id))
})
</script>

<template>
  <section class="card stack">
    <UiHeading
      :title="t(restoring.points)"
      :text="t(restoring.how)"
      :term="safekeepingTerms.point"
    />
    <ErrorNotice :error="points.error ?? restore.error" />
    <UiTable
      v-if="points.value?.length"
      v-slot="{ row: { id, at, drafts } }"
      bare
      :rows="points.value"
      :row-key="({ id }) => id"
      :page-size="5"
      :columns="[
        restoring.when,
        figures(restoring.drafts),
        { title: restoring.restore, hidden: true },
      ]"
    >
      <th scope="row">{{ dateTime(at) }}</th>
      <td class="number">{{ number(drafts) }}</td>
      <td class="number">
        <UiButton
          small
          :icon="History"
          :label="t(restoring.restorePoint, { when: dateTime(at) })"
          :busy="restore.busy && chosen === id"
          @click="restore.run(id)"
          >{{ t(restoring.restore) }}</UiButton
        >
      </td>
    </UiTable>
    <p v-else-if="points.value">{{ t(restoring.noPoints) }}</p>
  </section>
</template>

<style scoped>
:deep(tr > :first-child) {
  padding-left: 0;
}
:deep(tr > :last-child) {
  padding-right: 0;
}
</style>
