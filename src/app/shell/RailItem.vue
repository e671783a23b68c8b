<script setup lang="ts">
import type { Component } from 'vue'
import { t } from '#app/ui/language'
import { shell } from './shell.phrases'
import WaitingCount from './WaitingCount.vue'

const { is = 'button' } = defineProps<{
  is?: Component | 'button'
  icon: Component
  name: string
  waiting?: number
}>()
</script>

<template>
  <component
    :is
    class="item text-button"
    :title="waiting ? t(shell.waiting, { count: waiting }) : undefined"
  >
    <component :is="icon" />
    {{ name }}
    <WaitingCount :count="waiting" class="count" />
  </component>
</template>

<style scoped>
.item {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  padding: 6px 0 3px;
  border-radius: 8px;
  color: var(--muted);
  font-size: 11px;
  font-weight: 500;
  letter-spacing: -0.01em;
  text-align: center;
  text-decoration: none;
  outline-offset: -2px;
}
.item svg {
  width: 20px;
  height: 20px;
}
.item:hover {
  background: var(--sunken);
}
.item[aria-current] {
  background: var(--accent-tint);
  color: var(--accent);
}
.count {
  position: absolute;
  top: 2px;
  left: calc(50% + 8px);
}
@media (height < 740px) {
  .item {
    gap: 0;
    padding: 5px 0 2px;
  }
}
@media (width < 900px) {
  .item .count {
    min-width: 0;
    width: 9px;
    height: 9px;
    font-size: 0;
    line-height: 0;
  }
}
</style>
