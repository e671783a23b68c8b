<script setup lang="ts">
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { results } from '#app/locales/results'
import { csvDialect } from '#app/transfer/csv-dialect'
import CsvDialectChoice from '#app/transfer/CsvDialectChoice.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useSave } from '#app/ui/use-save'

const { version } = defineProps<{ version: string }>()
const emit = defineEmits<{ close: [] }>()

const save = useSave(results.export, async (folder) => {
  const path = await host.results.exportTables(version, folder, csvDialect.value)
  emit('close')
  return path
})
</script>

<template>
  <UiDialog :title="t(results.export)" @close="emit('close')" @submit="save.run()">
    <p>{{ t(results.exportText, { version }) }}</p>
    <CsvDialectChoice />
    <ErrorNotice :error="save.error" />
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton type="submit" variant="primary" :busy="save.busy">{{ t(results.write) }}</UiButton>
    </template>
  </UiDialog>
</template>
