<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { computed, type Component } from 'vue'
import { RouterLink, type RouteLocationRaw } from 'vue-router'
import type { Action } from './use-action'

const {
  variant = 'normal',
  type = 'button',
  busy,
  action,
} = defineProps<{
  variant?: 'primary' | 'normal' | 'quiet' | 'danger'
  type?: 'button' | 'submit'
  icon?: Component
  /** Names a button that shows only its icon. */
  label?: string
  to?: RouteLocationRaw
  small?: boolean
  busy?: boolean
  /** Runs on a click, and keeps the button busy meanwhile. */
  action?: Action<[]>
  disabled?: boolean
}>()

const isBusy = computed(() => busy || action?.busy)

// A busy button is not `disabled`, which would drop the keyboard's focus. It swallows clicks instead.
function holdIfBusy(event: Event) {
  if (!isBusy.value) return
  event.preventDefault()
  event.stopImmediatePropagation()
}
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    v-bind="to ? { to } : { type, disabled, 'aria-disabled': isBusy || undefined }"
    class="button"
    :class="[variant, { compact: small, square: !$slots.default }]"
    :aria-label="label"
    :title="label"
    @click.capture="holdIfBusy"
    @click="action?.run()"
  >
    <LoaderCircle v-if="isBusy" class="spinning" />
    <component :is="icon" v-else-if="icon" />
    <slot />
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  max-width: 100%;
  min-height: var(--height);
  padding: 0 var(--space-3);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--text);
  font-weight: 500;
  text-decoration: none;
  cursor: pointer;
  --height: 32px;
}
.button:hover {
  background: var(--sunken);
}
.compact {
  padding: 0 var(--space-2);
  font-size: var(--size-small);
  --height: 26px;
}
.square {
  width: var(--height);
  padding: 0;
}
.primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
.primary:hover {
  background: color-mix(in srgb, var(--accent) 85%, var(--text));
}
.quiet {
  border-color: transparent;
  background: none;
  color: var(--muted);
}
.quiet:hover {
  color: var(--text);
}
.danger {
  color: var(--fail);
}
.button:is(:disabled, [aria-disabled]) {
  opacity: 0.55;
  cursor: default;
}
.spinning {
  animation: spin 1s linear infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
