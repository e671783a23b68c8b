<script setup lang="ts">
import type { Term } from './term'
import UiField from './UiField.vue'

// A labelled text box. Other attributes and listeners go to the box itself.
defineOptions({ inheritAttrs: false })
defineProps<{
  label: string
  hint?: string
  error?: string
  term?: Term
  /** Makes it a box of at least this many lines, which grows with its text. */
  lines?: number
}>()
const text = defineModel<string>()
</script>

<template>
  <UiField v-slot="control" :label :hint :error :term>
    <textarea
      v-if="lines"
      v-model="text"
      v-bind="{ ...control, ...$attrs }"
      :style="{ minHeight: `calc(${lines}lh + 12px)` }"
    />
    <input v-else v-model="text" v-bind="{ ...control, ...$attrs }" />
  </UiField>
</template>
