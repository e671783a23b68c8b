<script setup lang="ts">
import { ClipboardPaste, FileUp, LayoutTemplate } from '@lucide/vue'
import { useDropZone, useFileDialog } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { readReport, REPORT_EXTENSIONS } from '#core/io/intake/read-report'
import { partsOf, type CaseStart, type ReportPart } from '#core/io/intake/report-parts'
import { startFromTemplate, templatesFor } from '#core/io/intake/templates'
import { LIMITS } from '#core/lib/formats/limits'
import type { Localized } from '#core/lib/text/message'
import type { WholePack } from '#core/model/whole-pack'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { starter } from './plant.phrases'
import ReportPreview from './ReportPreview.vue'

const { pack, family } = defineProps<{ pack: WholePack; family: string }>()
const emit = defineEmits<{ start: [start: CaseStart] }>()
/** What has been pasted or typed, and is not in the case yet. */
const note = defineModel<string>('note', { required: true })

const report = shallowRef<{ name: string | Localized; parts: ReportPart[] }>()
const familyName = computed(() => pack.families.find(({ key }) => key === family)?.name ?? family)

const read = useAction(async (file?: File) => {
  if (!file) return
  // One byte over the limit is enough to have it refused.
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer())
  report.value = {
    name: file.name,
    parts: partsOf(await readReport(file.name, bytes, language.value)),
  }
})

const pasting = ref(false)
const readNote = useAction(async () => {
  const blocks = await readReport(
    t(starter.note),
    new TextEncoder().encode(note.value),
    language.value,
  )
  report.value = { name: starter.theNote, parts: partsOf(blocks) }
  pasting.value = false
})

const picker = useFileDialog({
  accept: REPORT_EXTENSIONS.map((extension) => `.${extension}`).join(),
  multiple: false,
  reset: true,
})
picker.onChange((files) => read.run(files?.[0]))
const { isOverDropZone } = useDropZone(useTemplateRef('zone'), (files) => read.run(files?.[0]))

function start(sections: CaseStart) {
  report.value = undefined
  emit('start', sections)
}
</script>

<template>
  <section
    ref="zone"
    class="stack tight starter"
    :class="{ over: isOverDropZone }"
    :aria-label="t(starter.title)"
  >
    <h3>{{ t(starter.title) }}</h3>
    <p class="small muted">{{ t(starter.text) }}</p>
    <div class="row">
      <UiButton small :icon="ClipboardPaste" @click="pasting = true">{{
        t(starter.fromNote)
      }}</UiButton>
      <UiButton small :icon="FileUp" :busy="read.busy" @click="picker.open()">{{
        t(starter.fromReport)
      }}</UiButton>
      <UiButton
        v-if="templatesFor(pack, family).length"
        small
        :icon="LayoutTemplate"
        :title="t(starter.templateOf, { family: familyName })"
        @click="start(startFromTemplate(pack, family, language))"
      >
        {{ t(starter.fromTemplate) }}
      </UiButton>
    </div>
    <ErrorNotice :error="read.error" />
    <UiDialog
      v-if="pasting"
      :title="t(starter.noteTitle)"
      :width="760"
      :action="readNote"
      :confirm="t(starter.sortNote)"
      :disabled="!note.trim()"
      @close="pasting = false"
    >
      <TextField
        v-model="note"
        :label="t(starter.note)"
        :hint="t(starter.noteHint)"
        :lines="3"
        style="height: 45vh"
        @keydown.ctrl.enter="readNote.run()"
      />
    </UiDialog>
    <ReportPreview v-if="report" v-bind="report" :pack @close="report = undefined" @start="start" />
  </section>
</template>

<style scoped>
.starter {
  padding: var(--space-3);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-large);
}
.over {
  border-color: var(--accent);
  background: var(--accent-tint);
}
</style>
