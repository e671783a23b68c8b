<script setup lang="ts">
import { computed } from 'vue'
import { sectionTexts } from '#core/model/case-sections'
import { useEditor } from '../editor/use-editor'
import FieldFrame from './FieldFrame.vue'
import TextBox from './TextBox.vue'

const { field } = defineProps<{
  field: string
  placeholder?: string
  rows?: number
  note?: string
}>()

const { source, sourceLocked, editSource, checks } = useEditor()
const marks = computed(() =>
  checks.scan.value?.open.filter((it) => it.field === field).sort((a, b) => a.start - b.start),
)
</script>

<template>
  <FieldFrame v-slot="{ label }" :field>
    <TextBox
      :text="(field === 'preamble' ? source.preamble : sectionTexts(source)[field]) ?? ''"
      :label
      :placeholder
      :rows
      :marks
      :readonly="sourceLocked"
      @edit="editSource({ [field]: $event })"
    />
    <p v-if="note && !sourceLocked" class="small muted">{{ note }}</p>
  </FieldFrame>
</template>
