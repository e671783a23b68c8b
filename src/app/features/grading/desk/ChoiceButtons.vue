<script setup lang="ts" generic="Value">
defineProps<{
  label: string
  options: { value: Value; key?: string | number; text: string; detail?: string }[]
  chosen?: Value
  disabled?: boolean
}>()
defineEmits<{ choose: [value: Value] }>()
</script>

<template>
  <div class="choices" role="group" :aria-label="label">
    <button
      v-for="({ value, key, text, detail }, at) in options"
      :key="at"
      type="button"
      class="small"
      :aria-pressed="value === chosen"
      :disabled
      :title="detail"
      @click="$emit('choose', value)"
    >
      <kbd v-if="key !== undefined" class="numeric">{{ key }}</kbd>
      <span>{{ text }}</span>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
  gap: var(--space-1);
}
button {
  display: flex;
  align-items: start;
  gap: 6px;
  padding: 5px 7px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  line-height: 1.3;
  text-align: left;
  cursor: pointer;
}
kbd {
  color: var(--text);
  font-weight: 600;
}
button:enabled:hover {
  border-color: var(--accent);
}
button:disabled {
  border-color: var(--line);
  color: var(--muted);
  cursor: default;
}
button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
