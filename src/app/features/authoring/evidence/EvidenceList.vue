<script setup lang="ts">
import { ChartLine, Download, FileText, Image, Paperclip, X } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { defineAsyncComponent, shallowRef } from 'vue'
import { PICTURE_EXTENSIONS } from '#core/features/evidence/evidence'
import { evidencePhrases } from '#core/features/evidence/evidence.phrases'
import { figure } from '#core/lib/text/figures'
import { message } from '#core/lib/text/message'
import type { EvidenceEntry } from '#host/contract/evidence'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useLatest } from '#app/data/host/use-answer'
import { useEditor } from '../editor/use-editor'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { notify, showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { evidence as phrases } from './evidence.phrases'
import { packed, unpacked } from './packing'

const EvidenceViewer = defineAsyncComponent(() => import('./EvidenceViewer.vue'))

const editor = useEditor()
const { key, readonly, details } = editor
const listed = useLatest(() => host.evidence.list(key))
const viewed = shallowRef<File>()

const iconOf = ({ type }: EvidenceEntry) =>
  type === 'log' ? ChartLine : type === 'pdf' ? FileText : Image

const action = useAction((work: () => Promise<unknown>) => work())

// An action of its own, so that a file can be opened while the next is still being attached.
const attach = useAction(async (files: File[]) => {
  for (const file of files)
    await host.evidence.attach(key, { name: file.name, data: await packed(file) })
})
const picker = useFileDialog({
  accept: ['pdf', ...PICTURE_EXTENSIONS].map((it) => `.${it}`).join(),
  reset: true,
})
picker.onChange((list) => attach.run([...(list ?? [])]))

async function open(evidence: EvidenceEntry) {
  const { name, type } = evidence
  const file = await unpacked(
    name,
    await host.evidence.read(evidence.key),
    type === 'pdf' || type === 'log' ? '' : `image/${type}`,
  )
  if (type === 'log') editor.log.value = { file, evidence }
  else viewed.value = file
}

async function saveCopy(evidence: EvidenceEntry) {
  const folder = await pickPath({ kind: 'folder', title: t(phrases.whereToSave) })
  if (folder)
    notify(message(common.writtenTo, { path: await host.evidence.saveCopy(evidence.key, folder) }))
}

async function remove({ key, name }: EvidenceEntry) {
  await host.evidence.setRemoved(key, true)
  const run = () => host.evidence.setRemoved(key, false).catch(showFailure)
  notify(message(phrases.removed, { name }), { label: common.undo, run })
}
</script>

<template>
  <section
    v-if="
      !readonly ||
      listed.value?.entries.length ||
      listed.value?.withheld ||
      details.numbers?.scaledBy
    "
    class="stack snug"
    :aria-label="t(phrases.title)"
  >
    <div class="row spread">
      <h3>{{ t(phrases.title) }}</h3>
      <UiButton
        v-if="!readonly"
        small
        variant="quiet"
        :icon="Paperclip"
        :busy="attach.busy"
        :title="t(phrases.hint)"
        @click="picker.open()"
        >{{ t(phrases.attach) }}</UiButton
      >
    </div>
    <p v-if="listed.value?.withheld" class="small muted">{{ t(evidencePhrases.notGiven) }}</p>
    <div v-for="entry in listed.value?.entries" :key="entry.key" class="row unbroken">
      <button
        type="button"
        class="text-button with-icon grow text-accent"
        @click="action.run(() => open(entry))"
      >
        <component :is="iconOf(entry)" />{{ entry.name }}
      </button>
      <IconButton
        :icon="Download"
        :label="t(phrases.saveCopy, { name: entry.name })"
        @click="action.run(() => saveCopy(entry))"
      />
      <IconButton
        v-if="entry.mayChange && !readonly"
        :icon="X"
        :label="t(phrases.remove, { name: entry.name })"
        @click="action.run(() => remove(entry))"
      />
    </div>
    <p v-if="listed.value?.entries.length && !readonly" class="small muted">
      {{ t(phrases.hint) }}
    </p>
    <p v-if="details.numbers?.scaledBy" class="small muted">
      {{ t(phrases.scaled, { factor: figure(details.numbers.scaledBy) }) }}
    </p>
    <ErrorNotice :error="attach.error ?? action.error" />
    <EvidenceViewer v-if="viewed" :file="viewed" @close="viewed = undefined" />
  </section>
</template>
