<script setup lang="ts">
import { shallowRef } from 'vue'

const { load } = defineProps<{ title: string; load: () => Promise<{ default: string }> }>()

const text = shallowRef<string>()
const show = async () => (text.value = (await load()).default)
</script>

<template>
  <details name="legal" @toggle.once="show">
    <summary>{{ title }}</summary>
    <pre
      v-if="text"
      class="framed prose"
      lang="en"
      role="region"
      tabindex="0"
      :aria-label="title"
      >{{ text }}</pre>
  </details>
</template>

<style scoped>
pre {
  max-height: 40vh;
  margin-top: var(--space-2);
  padding: var(--space-3);
  font-size: 12px;
}
</style>
