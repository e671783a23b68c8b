<script setup lang="ts">
import type { FlagKind } from '#core/features/grading/review.schema'
import { host } from '#app/data/host/client'
import { useDraftText } from '#app/data/use-draft-text'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { flagPhrases as phrases } from '../flags.phrases'
import { useGradingSession } from '../grading-session'
import { useForm } from './marking'

const { kind } = defineProps<{ kind: FlagKind }>()
const emit = defineEmits<{ close: [] }>()

const session = useGradingSession()
const { key, task } = useForm().gradingItem
const { text, discard } = useDraftText(`flag/${key}/${kind}`)

const raise = useAction(async () => {
  session.setFlags(key, await host.grading.raiseFlag(key, task, { kind, text: text.value }))
  await discard()
  notify(phrases.raised)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(kind === 'gold' ? phrases.contest : phrases.unsafe)"
    :confirm="t(phrases.send)"
    :action="raise"
    @close="emit('close')"
  >
    <UiField
      v-slot="control"
      :label="t(kind === 'gold' ? phrases.goldQuestion : phrases.unsafeQuestion)"
      :hint="t(phrases.effect)"
    >
      <textarea
        v-bind="control"
        v-model="text"
        autofocus
        @keydown.enter.exact.prevent="raise.run()"
      />
    </UiField>
  </UiDialog>
</template>

<style scoped>
textarea {
  min-height: 88px;
}
</style>
