<script setup lang="ts" generic="Part extends 'hypothesis' | 'datum'">
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import EntryList from './EntryList.vue'
import KeyTerms from './KeyTerms.vue'
import TextBox from './TextBox.vue'

type Entry = Record<Part, string> & { semantic_anchors: string[] }

const { part } = defineProps<{
  /** The field that holds each entry's sentence. */
  part: Part
  entries: Entry[]
}>()
const emit = defineEmits<{ edit: [entries: Entry[]] }>()

const { goldLocked } = useEditor()
const blank = () => ({ [part]: '', semantic_anchors: [] as string[] }) as Entry
</script>

<template>
  <EntryList
    v-slot="{ entry, label, set }"
    :entries
    :blank
    :name="t(phrases[part])"
    @edit="emit('edit', $event)"
  >
    <TextBox
      :text="entry[part]"
      :label
      :placeholder="t(phrases[`${part}Hint`])"
      :readonly="goldLocked"
      @edit="set({ ...entry, [part]: $event })"
    />
    <KeyTerms
      :terms="entry.semantic_anchors"
      :of="label"
      @edit="set({ ...entry, semantic_anchors: $event })"
    />
  </EntryList>
</template>
