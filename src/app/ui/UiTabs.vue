<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'

defineProps<{ label: string; options: { value: Value; label: string }[] }>()
const chosen = defineModel<Value>({ required: true })

// Native radio buttons give the arrow keys and the screen-reader roles for free.
const name = useId()
</script>

<template>
  <div class="tabs" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option.value">
      <input
        type="radio"
        :name
        :checked="chosen === option.value"
        @change="chosen = option.value"
      />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.tabs {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 2px;
  width: fit-content;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--sunken);
}
label {
  position: relative;
  padding: 2.5px var(--space-3);
  border-radius: var(--radius);
  color: var(--muted);
  font-weight: 500;
  white-space: nowrap;
}
label:has(:checked) {
  background: var(--raised);
  box-shadow: 0 1px 2px #0002;
  color: var(--text);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
@media (width < 900px) {
  label {
    padding-inline: var(--space-2);
  }
}
</style>
