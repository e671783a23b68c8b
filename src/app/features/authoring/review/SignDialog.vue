<script setup lang="ts">
import { countWhere } from '#core/lib/collections'
import type { Step } from '#core/model/review.schema'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import { dateTime, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { historyPhrases } from '../editor.phrases'
import { useEditor } from '../editor/use-editor'
import RevisionDiff from '../monaco/RevisionDiff.vue'
import { pledgePhrases, reviewPhrases as phrases } from '../review.phrases'

const { step } = defineProps<{ step: Exclude<Step, 'submitted'> }>()
const emit = defineEmits<{ close: [] }>()

const { key, opened, checks, reload, side } = useEditor()
// The signature is for the revision on screen when the dialog opened, whatever arrives later.
const { revision, content, cosmeticBase } = opened.value
const base = step === 'cosmetic' ? cosmeticBase : undefined
const unsettled = countWhere(opened.value.comments, ({ settled }) => !settled)
const warnings = checks.warnings.value.length
const remark = useKept<string>(`remark/${key}`, '')

const sign = useAction(async () => {
  await host.authoring.sign(key, { step, revision, remark: remark.value })
  remark.value = ''
  await reload()
  side.value = 'review'
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(phrases[step])"
    :width="base ? 1000 : undefined"
    :action="sign"
    :confirm="t(phrases[step])"
    @close="emit('close')"
  >
    <p>{{ t(pledgePhrases[step]) }}</p>
    <p v-if="step === 'approved' && content.details.origin === 'synthetic'">
      {{ t(pledgePhrases.synthetic) }}
    </p>
    <UiNotice v-if="step === 'approved' && unsettled + warnings" tone="conditional">
      <p v-if="unsettled">{{ t(phrases.unsettled, { count: unsettled }) }}</p>
      <p v-if="warnings">{{ t(phrases.warned, { count: warnings }) }}</p>
    </UiNotice>
    <RevisionDiff
      v-if="base"
      boxed
      :before="base.content"
      :after="content"
      :names="[`${dateTime(base.at)} · ${base.author}`, t(historyPhrases.now)]"
    />
    <TextField
      v-model="remark"
      :label="t(step === 'changesRequested' ? phrases.whatToChange : phrases.remark)"
      autofocus
      :lines="1"
      @keydown.ctrl.enter="sign.run()"
    />
  </UiDialog>
</template>
