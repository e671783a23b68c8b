<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
</script>

<template>
  <div class="news">
    <CircleCheck />
    <div><slot /></div>
  </div>
</template>

<style scoped>
.news {
  display: flex;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}
svg {
  margin-top: 3px;
  color: var(--pass);
}
</style>
