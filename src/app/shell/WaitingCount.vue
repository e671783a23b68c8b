<script setup lang="ts">
defineProps<{ count?: number }>()
</script>

<template>
  <span v-if="count" class="waiting" aria-hidden="true">{{ count > 99 ? '99+' : count }}</span>
</template>

<style scoped>
.waiting {
  min-width: 16px;
  padding: 0 4px;
  border-radius: 8px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 10px;
  line-height: 16px;
  text-align: center;
}
</style>
