<script setup lang="ts" generic="Value">
import type { Term } from './term'
import UiField from './UiField.vue'

// A labelled list, with its options in the slot. Other attributes and listeners go to the list.
defineOptions({ inheritAttrs: false })
defineProps<{ label: string; hint?: string; term?: Term }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <UiField v-slot="control" :label :hint :term>
    <select v-model="chosen" v-bind="{ ...control, ...$attrs }">
      <slot />
    </select>
  </UiField>
</template>
