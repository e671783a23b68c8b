<script setup lang="ts">
import { host } from '#app/data/host/client'
import { useSave } from '#app/shell/use-save'
import { csvDialect } from '#app/ui/csv-dialect'
import CsvDialectChoice from '#app/ui/CsvDialectChoice.vue'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { results } from './results.phrases'

const { version, withLater } = defineProps<{ version: string; withLater: boolean }>()
const emit = defineEmits<{ close: [] }>()

const save = useSave(results.export, async (folder) => {
  const path = await host.results.exportTables(version, folder, csvDialect.value, withLater)
  emit('close')
  return path
})
</script>

<template>
  <UiDialog
    :title="t(results.export)"
    :confirm="t(results.write)"
    :action="save"
    @close="emit('close')"
  >
    <p>{{ t(results.exportText, { version }) }}</p>
    <CsvDialectChoice />
  </UiDialog>
</template>
