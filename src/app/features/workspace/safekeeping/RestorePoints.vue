<script setup lang="ts">
import { History } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, number, t } from '#app/ui/language'
import ShowMore from '#app/ui/ShowMore.vue'
import { showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { useAction } from '#app/ui/use-action'
import { useShown } from '#app/ui/use-shown'
import { restoring, safekeepingTerms } from './safekeeping.phrases'

const AT_FIRST = 5

const workspace = useWorkspace()
// Asked for again whenever the backup has moved on.
const points = computedAsync(() => workspace.open && host.workspace.restorePoints(), undefined, {
  onError: showFailure,
})
const { shown, rest } = useShown(() => points.value, AT_FIRST, Infinity)
const chosen = ref<string>()

const restore = useAction((id: string) => {
  chosen.value = id
  return workspace.replace(() => host.workspace.restorePoint(id))
})
</script>

<template>
  <section class="card stack">
    <div>
      <div class="row">
        <h2>{{ t(restoring.points) }}</h2>
        <UiTerm :term="safekeepingTerms.point" />
      </div>
      <p class="muted">{{ t(restoring.how) }}</p>
    </div>
    <ErrorNotice :error="restore.error" />
    <table v-if="shown.length" class="table">
      <thead>
        <tr>
          <th scope="col">{{ t(restoring.when) }}</th>
          <th scope="col" class="number">{{ t(restoring.drafts) }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, at, drafts } in shown" :key="id">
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
        </tr>
      </tbody>
    </table>
    <p v-else-if="points">{{ t(restoring.noPoints) }}</p>
    <ShowMore :rest />
  </section>
</template>

<style scoped>
tr > :first-child {
  padding-left: 0;
}
tr > :last-child {
  padding-right: 0;
}
</style>
