<script setup lang="ts">
import { Check, CircleAlert, Ellipsis } from '@lucide/vue'
import type { SaveState } from '#app/data/drafts'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'

defineProps<{ state: SaveState }>()

const ICONS = { saved: Check, saving: Ellipsis, unsaved: CircleAlert }
</script>

<template>
  <span class="status small" :class="state"
    ><component :is="ICONS[state]" />{{ t(common[state]) }}</span
  >
</template>

<style scoped>
.status {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  min-width: 96px;
  color: var(--muted);
}
.unsaved {
  color: var(--fail);
  font-weight: 600;
}
</style>
