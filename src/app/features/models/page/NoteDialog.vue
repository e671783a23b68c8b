<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue'
import type { NoteDraft } from '#core/features/releases/row-notes'
import { noteKinds } from '#core/features/releases/site/site.phrases'
import { message } from '#core/lib/text/message'
import { NOTE_KINDS } from '#core/model/published-board.schema'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useKept } from '#app/data/use-kept'
import KeyPassphrase from '#app/features/releases/KeyPassphrase.vue'
import { website } from '#app/features/releases/published.phrases'
import PathField from '#app/shell/PathField.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { rowHistory } from '../models.phrases'

const { hash, subject, subjectVersion } = defineProps<{
  release: string
  hash: string
  subject: string
  subjectVersion: string
}>()

const overview = useLatest(() => host.releases.overview())
const kind = shallowRef<NoteDraft['kind']>('corrected')
const reason = useKept(`row-note/${hash}/${subject}`, '')
const [folder, passphrase] = [shallowRef<string>(), shallowRef('')]

watchEffect(() => (folder.value ??= overview.value?.folder))

async function sign() {
  const draft = { kind: kind.value, subject, subjectVersion, reason: reason.value }
  const path = await host.models.addNote(hash, draft, folder.value ?? '', passphrase.value)
  reason.value = ''
  notify(message(common.writtenTo, { path }))
}
</script>

<template>
  <UiDialog
    :title="t(rowHistory.noteTitle, { subject, release })"
    :confirm="t(rowHistory.sign)"
    :work="sign"
    :disabled="!folder || !reason.trim()"
    :width="620"
  >
    <p class="muted">{{ t(rowHistory.about) }}</p>
    <SelectField v-model="kind" :label="t(rowHistory.kind)">
      <option v-for="one in NOTE_KINDS" :key="one" :value="one">{{ t(noteKinds[one]) }}</option>
    </SelectField>
    <TextField v-model="reason" :label="t(rowHistory.reason)" :lines="2" />
    <PathField v-model="folder" :label="t(website.releases)" />
    <KeyPassphrase v-if="overview.value" v-model="passphrase" :overview="overview.value" />
  </UiDialog>
</template>
