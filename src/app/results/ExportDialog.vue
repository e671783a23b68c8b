<script setup lang="ts">
import { host } from '#app/host/client'
import { t } from '#app/language'
import { results } from '#app/locales/results'
import { csvDialect } from '#app/transfer/csv-dialect'
import CsvDialectChoice from '#app/transfer/CsvDialectChoice.vue'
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
