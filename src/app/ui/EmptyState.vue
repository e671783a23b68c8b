<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text: string }>()
</script>

<template>
  <div class="stack tight empty">
    <span class="picture"><component :is="icon" /></span>
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 480px;
  margin: 0 auto;
  padding: 56px var(--space-4);
  text-align: center;
  text-wrap: balance;
}
.picture {
  display: flex;
  padding: var(--space-3);
  border-radius: 50%;
  background: var(--accent-tint);
  color: var(--accent);
}
.picture svg {
  width: 24px;
  height: 24px;
}
.row {
  justify-content: center;
  margin-top: var(--space-2);
}
@media (width < 900px) {
  .empty {
    padding: var(--space-4);
  }
}
</style>
