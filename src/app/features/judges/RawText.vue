<script setup lang="ts">
defineProps<{ label: string; text: string }>()
</script>

<template>
  <pre class="small" role="region" tabindex="0" :aria-label="label">{{ text }}</pre>
</template>

<style scoped>
pre {
  overflow: auto;
  max-height: var(--height, 160px);
  margin: 0;
  padding: var(--space-3);
  border: 1px solid var(--private-line);
  border-radius: var(--radius);
  background: var(--private-tint);
  font-family: inherit;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
