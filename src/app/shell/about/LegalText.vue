<script setup lang="ts">
import { shallowRef } from 'vue'

const { load } = defineProps<{ title: string; load: () => Promise<{ default: string }> }>()

const text = shallowRef<string>()
const show = async () => (text.value = (await load()).default)
</script>

<template>
  <details name="legal" @toggle.once="show">
    <summary>{{ title }}</summary>
    <pre v-if="text" lang="en" role="region" tabindex="0" :aria-label="title">{{ text }}</pre>
  </details>
</template>

<style scoped>
pre {
  max-height: 40vh;
  margin: var(--space-2) 0 0;
  padding: var(--space-3);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  font-size: 12px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
