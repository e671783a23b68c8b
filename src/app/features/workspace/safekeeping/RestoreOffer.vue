<script setup lang="ts">
import { History } from '@lucide/vue'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useWorkspace } from '#app/data/workspace'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import { restoring } from './safekeeping.phrases'

defineProps<{ isBackup: boolean }>()

const workspace = useWorkspace()

const restore = useAction(async (parent?: string) => {
  await workspace.change(() => host.workspace.restore(parent))
  notify(restoring.restored)
})

async function restoreElsewhere() {
  const parent = await pickPath({ kind: 'folder', title: t(restoring.restoreHere) })
  if (parent) await restore.run(parent)
}
</script>

<template>
  <UiNotice tone="accent" :title="t(isBackup ? restoring.isBackup : restoring.hasBackup)">
    <div class="stack tight">
      <p>{{ t(restoring.offer, { parent: workspace.state?.suggested.parent ?? '' }) }}</p>
      <div class="row">
        <UiButton v-focus="isBackup" variant="primary" :icon="History" :action="restore">{{
          t(restoring.restoreHere)
        }}</UiButton>
        <UiButton small variant="quiet" @click="restoreElsewhere">{{
          t(restoring.elsewhere)
        }}</UiButton>
      </div>
    </div>
  </UiNotice>
  <ErrorNotice :error="restore.error" />
</template>
