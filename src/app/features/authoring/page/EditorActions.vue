<script setup lang="ts">
import { BadgeCheck, Pencil, Redo2, Send, Undo2 } from '@lucide/vue'
import { computed, nextTick, ref } from 'vue'
import { outlastsSending } from '#core/features/authoring/impact'
import { host } from '#app/data/host/client'
import { useCommands } from '#app/shell/guidance'
import { common } from '#app/ui/common.phrases'
import { isCompact } from '#app/ui/compact'
import { focusScreen } from '#app/ui/focus'
import { t } from '#app/ui/language'
import { notify, showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { editorPhrases as phrases } from '../editor.phrases'
import { focusCheck } from '../editor/focus-field'
import { focusPane } from '../editor/panes'
import { useEditor } from '../editor/use-editor'
import { reviewPhrases } from '../review.phrases'
import SignDialog from '../review/SignDialog.vue'

const editor = useEditor()
const { opened, readonly, mayEdit, editing, isChanged, canUndo, canRedo } = editor
const approving = ref(false)
const mayApprove = computed(() => !opened.value.bars.approved && !isChanged.value)
const maySend = computed(() => !readonly.value && (isChanged.value || !opened.value.bars.submitted))

/** In a small window the reasons and their places are far apart, so the reasons come first. */
async function refuse() {
  if (!isCompact.value) return editor.showObstacle()
  await nextTick()
  focusCheck('refusal')
}

async function submit() {
  editor.side.value = 'checks'
  editor.triedToSend.value = editor.isHindered.value
  if (editor.triedToSend.value) return refuse()
  const impact = await editor.apply()
  if (impact && outlastsSending(impact)) return void (editor.impact.value = impact)
  if (impact) await editor.apply(true)
  await host.authoring.sign(editor.key, { step: 'submitted', revision: opened.value.revision })
  await editor.reload()
  editing.value = false
  editor.side.value = 'review'
  notify(phrases.sent)
  await nextTick()
  if (isCompact.value) focusScreen()
  else focusPane(-1)
}
const send = useAction(() => submit().catch(showFailure))

async function edit() {
  editing.value = true
  editor.side.value = 'checks'
  await nextTick()
  focusPane(0)
}

useCommands(() => [
  readonly.value && mayEdit.value && { name: phrases.edit, run: edit },
  mayApprove.value && { name: reviewPhrases.approved, run: () => (approving.value = true) },
  maySend.value && { name: phrases.send, run: send.run },
])
</script>

<template>
  <div v-if="!readonly" class="row unbroken">
    <UiButton
      :small="isCompact"
      variant="quiet"
      :icon="Undo2"
      :label="t(common.undo)"
      :disabled="!canUndo"
      @click="editor.undo()"
    />
    <UiButton
      :small="isCompact"
      variant="quiet"
      :icon="Redo2"
      :label="t(phrases.redo)"
      :disabled="!canRedo"
      @click="editor.redo()"
    />
  </div>
  <UiButton v-else-if="mayEdit" :small="isCompact" :icon="Pencil" @click="edit">{{
    t(common.edit)
  }}</UiButton>
  <UiButton
    v-if="mayApprove"
    :small="isCompact"
    variant="primary"
    :icon="BadgeCheck"
    @click="approving = true"
    >{{ t(reviewPhrases.approved) }}</UiButton
  >
  <UiButton v-else-if="maySend" :small="isCompact" variant="primary" :icon="Send" :action="send">{{
    t(phrases.send)
  }}</UiButton>
  <SignDialog v-if="approving" step="approved" @close="approving = false" />
</template>
