<script setup lang="ts">
import { onScopeDispose, reactive, shallowRef } from 'vue'
import { REPORT_FORMATS } from '#core/features/agreement/export/formats'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { common } from '#app/ui/common.phrases'
import { csvDialect } from '#app/ui/csv-dialect'
import CsvDialectChoice from '#app/ui/CsvDialectChoice.vue'
import { language, t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import { useAction } from '#app/ui/use-action'
import { agreement, exporting } from './agreement.phrases'
import { useReport } from './report-store'
import type { ExportChoice } from './report.worker'
import { useAgreement } from './store'

const LANGUAGE_NAMES = [
  { value: 'es', label: 'Español' } as const,
  { value: 'en', label: 'English' } as const,
]

const emit = defineEmits<{ close: [] }>()

const [store, report] = [useAgreement(), useReport()]
const choice = reactive<Omit<ExportChoice, 'dialect'>>({
  formats: ['html', 'pdf', 'csv'],
  language: language.value,
  outside: false,
})
const written = shallowRef<string>()
let cancelled = false
onScopeDispose(() => (cancelled = true))

const write = useAction(async () => {
  written.value = undefined
  const folder = await pickPath({ kind: 'folder', title: t(exporting.where) })
  if (!folder) return
  const files = await report.files({
    ...choice,
    formats: [...choice.formats],
    dialect: csvDialect.value,
  })
  if (files && !cancelled) written.value = await host.agreement.saveReport(folder, files)
})
</script>

<template>
  <UiDialog
    :title="t(agreement.export)"
    :confirm="t(exporting.write)"
    :cancel="written && t(common.close)"
    :action="write"
    :disabled="!choice.formats.length || store.isPartial"
    @close="emit('close')"
  >
    <fieldset>
      <legend>{{ t(exporting.formats) }}</legend>
      <label v-for="format in REPORT_FORMATS" :key="format" class="choice"
        ><input v-model="choice.formats" type="checkbox" :value="format" />{{
          t(exporting[format])
        }}</label
      >
    </fieldset>
    <CsvDialectChoice v-if="choice.formats.includes('csv')" />
    <fieldset>
      <legend>{{ t(exporting.language) }}</legend>
      <UiTabs v-model="choice.language" :label="t(exporting.language)" :options="LANGUAGE_NAMES" />
    </fieldset>
    <div>
      <label class="choice"
        ><input v-model="choice.outside" type="checkbox" />{{ t(exporting.outside) }}</label
      >
      <p class="small muted hint">{{ t(exporting.outsideHint) }}</p>
    </div>
    <UiNotice v-if="store.isPartial" tone="conditional">{{ t(exporting.partial) }}</UiNotice>
    <UiNotice v-else-if="!choice.outside" tone="private">{{ t(exporting.inside) }}</UiNotice>
    <UiNotice v-if="written" tone="pass" role="status">{{
      t(common.writtenTo, { path: written })
    }}</UiNotice>
  </UiDialog>
</template>

<style scoped>
/* Under the label, past its checkbox. */
.hint {
  margin-left: 23px;
}
</style>
