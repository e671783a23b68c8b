<script setup lang="ts">
import { useEditor } from '../editor/use-editor'
import EntryList from './EntryList.vue'
import TextBox from './TextBox.vue'

const { texts = [] } = defineProps<{ texts?: string[]; name: string; placeholder?: string }>()
const emit = defineEmits<{ edit: [texts: string[]] }>()

const { goldLocked } = useEditor()
</script>

<template>
  <EntryList
    v-slot="{ entry, label, set }"
    :entries="texts"
    :blank="() => ''"
    :name
    @edit="emit('edit', $event)"
  >
    <TextBox :text="entry" :label :placeholder :readonly="goldLocked" @edit="set" />
  </EntryList>
</template>
