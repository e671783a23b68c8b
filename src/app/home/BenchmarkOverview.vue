<script setup lang="ts">
import { number, t } from '#app/language'
import { home } from '#app/locales/home'
import type { Progress } from './next-steps'

defineProps<{ progress: Progress }>()

const TOTALS = ['cases', 'responses'] as const
const SHARES = ['scored', 'doubleScored', 'judged'] as const
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(home.overview) }}</h2>
    <dl class="columns">
      <div v-for="name in [...TOTALS, ...SHARES]" :key="name" class="card">
        <dt class="muted">{{ t(home[name]) }}</dt>
        <dd class="numeric">
          <b>{{ number(progress[name]) }}</b><span
            v-if="progress.responses && SHARES.some((share) => share === name)"
            class="muted"
          >
            {{ t(home.outOf, { whole: progress.responses }) }}</span
          >
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
dl {
  gap: var(--space-3);
  --column: 170px;
}
b {
  font-size: 26px;
}
span {
  margin-left: var(--space-1);
}
</style>
