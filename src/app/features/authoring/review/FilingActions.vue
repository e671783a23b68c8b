<script setup lang="ts">
import { Copy, Hash, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { message } from '#core/lib/text/message'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify, showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { editorPhrases } from '../editor.phrases'
import { useEditor } from '../editor/use-editor'
import { filingPhrases as phrases } from '../review.phrases'
import CopyDialog from './CopyDialog.vue'
import RefileDialog from './RefileDialog.vue'

const { key, opened, apply } = useEditor()
const workspace = useWorkspace()
const router = useRouter()
const dialog = ref<'refile' | 'copy'>()

async function remove() {
  const id = opened.value.content.document.case_id
  // The draft goes into the journal first, so that undo brings all of it back.
  await apply(true)
  await router.push('/cases')
  await host.authoring.remove(key)
  const run = () => host.authoring.undoRemove(key).catch(showFailure)
  notify(message(phrases.removed, { id }), { label: common.undo, run })
}
</script>

<template>
  <section v-if="workspace.can('author', 'committee')" class="stack tight ruled">
    <h3>{{ t(phrases.edition, { version: opened.content.version }) }}</h3>
    <div class="row">
      <UiButton v-if="opened.mayRefile" small :icon="Hash" @click="dialog = 'refile'">{{
        t(editorPhrases.renumber)
      }}</UiButton>
      <UiButton small :icon="Copy" @click="dialog = 'copy'">{{ t(phrases.copy) }}</UiButton>
      <UiButton
        v-if="opened.mayRefile && !opened.answered"
        small
        :icon="Trash2"
        @click="remove().catch(showFailure)"
        >{{ t(phrases.remove) }}</UiButton
      >
    </div>
    <RefileDialog v-if="dialog === 'refile'" @close="dialog = undefined" />
    <CopyDialog v-if="dialog === 'copy'" @close="dialog = undefined" />
  </section>
</template>
