<script setup lang="ts">
import { Check, Copy, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import { welcome } from '../welcome.phrases'

const { recoveryKey } = defineProps<{ name: string; recoveryKey: string }>()
const emit = defineEmits<{ done: [] }>()

const kept = ref(false)
const copied = ref(false)
// In groups of five after its fixed prefix, to be read from paper.
const spaced = computed(() =>
  recoveryKey.replace(
    /^(AGE-SECRET-KEY-1)(.*)/,
    (_, prefix: string, rest: string) => `${prefix}\n${rest.replace(/.{5}/g, '$& ')}`,
  ),
)

async function copy() {
  await navigator.clipboard.writeText(recoveryKey)
  copied.value = true
}
const print = () => window.print()
</script>

<template>
  <div class="card roomy stack">
    <h1>{{ t(welcome.recoveryTitle) }}</h1>
    <p>{{ t(welcome.recoveryText) }}</p>
    <figure class="card private">
      <figcaption class="small muted">Osmark · {{ name }}</figcaption>
      <output :aria-label="t(welcome.recoveryKey)">{{ spaced }}</output>
    </figure>
    <div class="row">
      <UiButton :icon="Printer" @click="print">{{ t(welcome.print) }}</UiButton>
      <UiButton :icon="copied ? Check : Copy" @click="copy">{{
        t(copied ? welcome.copied : welcome.copy)
      }}</UiButton>
    </div>
    <div class="row spread">
      <UiChoice v-model="kept" :label="t(welcome.kept)" />
      <UiButton variant="primary" :disabled="!kept" @click="emit('done')">{{
        t(welcome.continue)
      }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
output {
  display: block;
  max-width: 36ch;
  font:
    19px / 1.7 ui-monospace,
    Consolas,
    monospace;
  white-space: pre-wrap;
}
@media print {
  .row {
    display: none;
  }
}
</style>
