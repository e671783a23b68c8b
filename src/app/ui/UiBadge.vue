<script setup lang="ts">
import type { Component } from 'vue'
import type { Tone } from './tone'

const { tone = 'neutral' } = defineProps<{ tone?: Tone; icon?: Component }>()
</script>

<template>
  <span class="badge" :class="`tone-${tone}`"><component :is="icon" v-if="icon" /><slot /></span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  align-items: baseline;
  gap: var(--space-1);
  padding: 1px var(--space-2);
  border-radius: 999px;
  background: var(--tone-tint);
  color: var(--tone);
  font-size: var(--size-small);
  font-weight: 500;
  white-space: nowrap;
}
.badge svg {
  align-self: center;
  width: 13px;
  height: 13px;
}
</style>
