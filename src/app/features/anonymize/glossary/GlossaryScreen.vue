<script setup lang="ts">
import { BookLock, FileUp, Lock, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { GlossaryRow } from '#core/features/anonymize/glossary'
import { tightKeyOf } from '#core/features/anonymize/words'
import { message } from '#core/lib/text/message'
import { useCommands, useHelp } from '#app/shell/guidance'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import SearchBox from '#app/ui/SearchBox.vue'
import { notify, showFailure } from '#app/ui/toasts'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import ClearedWords from './ClearedWords.vue'
import { glossary, glossaryImport } from './glossary.phrases'
import GlossaryTable from './GlossaryTable.vue'
import ImportDialog from './ImportDialog.vue'
import { useGlossary } from './store'
import TermDialog from './TermDialog.vue'

const store = useGlossary()
const editing = shallowRef<{ row?: GlossaryRow }>()
const importing = ref(false)
const query = ref('')
const shown = computed(() => {
  const sought = tightKeyOf(query.value)
  const matches = ({ term, aliases = [] }: GlossaryRow) =>
    [term, ...aliases].some((name) => tightKeyOf(name).includes(sought))
  const rows = store.rows ?? []
  return sought ? rows.filter(matches) : rows
})

useHelp(() => ({ about: glossary.purpose, steps: [glossary.stepAdd, glossary.stepCheck] }))
useCommands(() => [
  store.canEdit && { name: glossary.add, run: () => (editing.value = {}) },
  store.canEdit && { name: glossaryImport.title, run: () => (importing.value = true) },
])

async function remove({ key, ...entry }: GlossaryRow) {
  await store.remove(key)
  const undo = { label: common.undo, run: () => store.save(entry).catch(showFailure) }
  notify(message(glossary.removed, { term: entry.term }), undo)
}
</script>

<template>
  <ScreenFrame :title="t(glossary.name)" :back="{ to: '/cases', label: t(common.back) }">
    <template #beside>
      <UiBadge tone="private" :icon="Lock">{{ t(common.private) }}</UiBadge>
    </template>
    <template v-if="store.canEdit" #actions>
      <UiButton :icon="FileUp" @click="importing = true">{{ t(glossaryImport.title) }}</UiButton>
      <UiButton variant="primary" :icon="Plus" @click="editing = {}">{{
        t(glossary.add)
      }}</UiButton>
    </template>
    <ErrorNotice :error="store.error" />
    <p v-if="!store.canEdit" class="muted">{{ t(glossary.notForYou) }}</p>
    <template v-else-if="store.rows?.length">
      <div class="row spread">
        <p class="muted">{{ t(glossary.purpose) }}</p>
        <SearchBox v-model="query" :label="t(glossary.search)" />
      </div>
      <GlossaryTable v-if="shown.length" v-slot="{ row }" :rows="shown" :filter="query">
        <IconButton
          :icon="Pencil"
          :label="t(glossary.edit, { term: row.term })"
          @click="editing = { row }"
        />
        <IconButton
          :icon="Trash2"
          :label="t(glossary.remove, { term: row.term })"
          @click="remove(row).catch(showFailure)"
        />
      </GlossaryTable>
      <p v-else role="status">{{ t(glossary.noMatch) }}</p>
    </template>
    <EmptyState
      v-else-if="store.rows"
      :icon="BookLock"
      :title="t(glossary.empty)"
      :text="t(glossary.purpose)"
    />
    <ClearedWords />
    <ImportDialog v-if="importing" @close="importing = false" />
    <TermDialog v-if="editing" :row="editing.row" @close="editing = undefined" />
  </ScreenFrame>
</template>
