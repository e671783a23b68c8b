<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Term } from './term'
import UiTerm from './UiTerm.vue'

const { hint, error } = defineProps<{ label: string; hint?: string; error?: string; term?: Term }>()
defineSlots<{
  /** Bind these to the control: `v-slot="control"`, then `<input v-bind="control">`. */
  default(control: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }): unknown
}>()

const id = useId()
const control = computed(() => ({
  id,
  'aria-describedby': hint || error ? `${id}-note` : undefined,
  'aria-invalid': error ? true : undefined,
}))
</script>

<template>
  <div class="stack snug">
    <div>
      <label :for="id">{{ label }}</label> <UiTerm v-if="term" :term />
    </div>
    <slot v-bind="control" />
    <p v-if="error || hint" :id="`${id}-note`" class="small" :class="error ? 'text-fail' : 'muted'">
      {{ error || hint }}
    </p>
  </div>
</template>

<style scoped>
label {
  font-weight: 500;
}
</style>
