<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, Lock, TriangleAlert } from '@lucide/vue'
import type { Tone } from './tone'

const { tone = 'neutral' } = defineProps<{ tone?: Tone; title?: string; banner?: boolean }>()

const ICONS = {
  neutral: Info,
  accent: Info,
  pass: CircleCheck,
  conditional: TriangleAlert,
  fail: CircleAlert,
  private: Lock,
}
</script>

<template>
  <div class="notice" :class="[`tone-${tone}`, { banner, acts: $slots.actions }]">
    <component :is="ICONS[tone]" />
    <div class="grow text">
      <strong v-if="title">{{ title }}</strong>
      <div><slot /></div>
    </div>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border: 1px solid color-mix(in srgb, var(--tone) 22%, transparent);
  border-radius: var(--radius);
  background: var(--tone-tint);
}
.notice > svg {
  margin-top: 3px;
  color: var(--tone);
}
.text {
  overflow-wrap: anywhere;
}
/* Across the whole width of a screen or a pane. */
.banner {
  flex: none;
  border-width: 0 0 1px;
  border-radius: 0;
}
.acts {
  align-items: center;
}
.acts > svg {
  margin: 0;
}
@media (width < 900px) {
  .notice {
    flex-wrap: wrap;
  }
  .text {
    flex-basis: 50%;
  }
  .actions {
    max-width: 100%;
    margin-left: auto;
  }
}
</style>
