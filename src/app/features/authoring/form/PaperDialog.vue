<script setup lang="ts">
import { ref } from 'vue'
import { PAPER_FORMATS, type PaperFormat } from '#core/features/paper/paper'
import { host } from '#app/data/host/client'
import { useSave } from '#app/shell/use-save'
import { common } from '#app/ui/common.phrases'
import { language, t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useEditor } from '../editor/use-editor'
import { paper as phrases } from '../paper.phrases'

const emit = defineEmits<{ close: [] }>()

const editor = useEditor()
const format = ref<PaperFormat>('docx')
const withGold = ref(false)
const isHeldBack = ref(false)
// The file is made from the journal, which the draft enters now unless that would undo something.
const entered = editor.apply().then((impact) => (isHeldBack.value = !!impact))
entered.catch(() => undefined)

const save = useSave(phrases.where, async (folder) => {
  await entered
  const request = {
    folder,
    format: format.value,
    withGold: withGold.value,
    language: language.value,
  }
  const path = await host.authoring.savePaper(editor.key, request)
  emit('close')
  return path
})
</script>

<template>
  <UiDialog
    :title="t(phrases.title)"
    :confirm="t(common.save)"
    :action="save"
    @close="emit('close')"
  >
    <div class="row ticks" role="radiogroup" :aria-label="t(phrases.format)">
      <UiChoice
        v-for="value in PAPER_FORMATS"
        :key="value"
        v-model="format"
        radio
        name="format"
        :value
        :label="t(phrases[value])"
      />
    </div>
    <UiChoice v-if="editor.gold.value" v-model="withGold" :label="t(phrases.withGold)" />
    <UiNotice v-if="withGold" tone="private">{{ t(phrases.goldWarning) }}</UiNotice>
    <UiNotice v-if="isHeldBack" tone="conditional">{{ t(phrases.notApplied) }}</UiNotice>
  </UiDialog>
</template>
