<script setup lang="ts">
import type { FlagKind } from '#core/features/grading/review.schema'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { flagPhrases as phrases } from '../flags.phrases'
import { useGradingSession } from '../grading-session'
import { useForm } from './marking'

const { kind } = defineProps<{ kind: FlagKind }>()
const emit = defineEmits<{ close: [] }>()

const session = useGradingSession()
const { key, task } = useForm().gradingItem
const text = useKept<string>(`flag/${key}/${kind}`, '')

const raise = useAction(async () => {
  session.setFlags(key, await host.grading.raiseFlag(key, task, { kind, text: text.value }))
  text.value = ''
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
    <TextField
      v-model="text"
      :label="t(kind === 'gold' ? phrases.goldQuestion : phrases.unsafeQuestion)"
      :hint="t(phrases.effect)"
      autofocus
      :lines="3"
      @keydown.enter.exact.prevent="raise.run()"
    />
  </UiDialog>
</template>
