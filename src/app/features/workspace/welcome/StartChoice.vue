<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text: string }>()
</script>

<template>
  <button type="button" class="text-button card row unbroken">
    <span class="picture"><component :is="icon" /></span>
    <span class="filling words"
      ><strong>{{ title }}</strong
      ><span class="muted">{{ text }}</span></span
    >
    <ChevronRight class="muted" />
  </button>
</template>

<style scoped>
button {
  gap: var(--space-4);
  padding-block: var(--space-3);
}
button:hover {
  border-color: var(--accent);
}
button:disabled {
  opacity: 0.6;
  cursor: progress;
}
.picture {
  display: flex;
  padding: 10px;
  border-radius: 8px;
  background: var(--accent-tint);
  color: var(--accent);
}
.picture svg {
  width: 20px;
  height: 20px;
}
.words {
  overflow-wrap: anywhere;
}
</style>
