<script setup lang="ts">
import { FileArchive, FolderOutput } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { common } from '#app/ui/common.phrases'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { exporting } from './transfer.phrases'

const understood = ref(false)
const written = shallowRef<{ path: string; unfinished: string[] }>()

const write = useAction(async (as: 'folder' | 'zip') => {
  const folder = await pickPath({ kind: 'folder', title: t(exporting.where) })
  if (!folder) return
  written.value = undefined
  written.value = await host.transfer.exportBenchmark(folder, as, understood.value)
})
</script>

<template>
  <HiddenNotice takes-out />
  <section class="card private stack" :aria-label="t(exporting.title)">
    <div class="stack tight">
      <UiHeading :title="t(exporting.title)" secret />
      <p>{{ t(exporting.text) }}</p>
    </div>
    <UiNotice tone="conditional" :title="t(exporting.warningTitle)">{{
      t(exporting.warning)
    }}</UiNotice>
    <UiChoice v-model="understood" :label="t(exporting.understood)" />
    <div class="row">
      <UiButton
        :icon="FileArchive"
        :disabled="!understood"
        :busy="write.busy"
        @click="write.run('zip')"
        >{{ t(exporting.zip) }}</UiButton
      >
      <UiButton
        :icon="FolderOutput"
        :disabled="!understood"
        :busy="write.busy"
        @click="write.run('folder')"
        >{{ t(exporting.folder) }}</UiButton
      >
    </div>
    <ErrorNotice :error="write.error" />
    <UiNotice v-if="written" tone="pass" role="status">
      <p>{{ t(common.writtenTo, { path: written.path }) }}</p>
      <p v-if="written.unfinished.length">
        {{ t(exporting.unfinished, { ids: written.unfinished.join(', ') }) }}
      </p>
    </UiNotice>
  </section>
</template>
