<script setup lang="ts">
import { Check, CircleAlert, Ellipsis } from '@lucide/vue'
import type { SaveState } from '#app/data/drafts'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'

defineProps<{ state: SaveState }>()

const ICONS = { saved: Check, saving: Ellipsis, unsaved: CircleAlert }
</script>

<template>
  <span class="row unbroken small" :class="state === 'unsaved' ? 'text-fail unsaved' : 'muted'"
    ><component :is="ICONS[state]" />{{ t(common[state]) }}</span
  >
</template>

<style scoped>
span {
  gap: var(--space-1);
  min-width: 96px;
}
.unsaved {
  font-weight: 600;
}
</style>
