<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { ref } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import type { Failures } from '#core/features/results/failures'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiPager from '#app/ui/UiPager.vue'
import { failures as phrases, heldOut } from '../results.phrases'
import FailureModes from './FailureModes.vue'

const PAGE = 20

defineProps<{ failures: Failures }>()

const from = ref(0)
</script>

<template>
  <div class="columns" style="--column: 440px">
    <section class="stack tight">
      <div class="row">
        <UiHeading :title="t(phrases.criticalTitle)" secret />
        <UiPager v-model="from" :total="failures.critical.length" :size="PAGE" />
      </div>
      <article
        v-for="(fail, at) in failures.critical.slice(from, from + PAGE)"
        :key="at"
        class="card private stack tight"
      >
        <h3 class="row">
          {{ fail.subject }} <span class="muted">{{ fail.caseId }}</span>
          <UiBadge v-if="fail.heldOut" tone="private" :icon="Lock">{{ t(heldOut.mark) }}</UiBadge>
          <UiBadge v-if="fail.provisional" tone="conditional">{{ t(words.provisional) }}</UiBadge>
        </h3>
        <p class="prose">{{ t(fail.rule) }}</p>
        <blockquote v-for="quote in fail.quotes" :key="quote" class="prose">{{ quote }}</blockquote>
        <p class="small muted prose">{{ fail.rater }}: {{ fail.justification }}</p>
      </article>
      <div v-if="!failures.critical.length" class="card muted">{{ t(phrases.noCritical) }}</div>
    </section>
    <section class="stack tight">
      <h2>{{ t(phrases.modesTitle) }}</h2>
      <FailureModes v-for="entry in failures.families" :key="entry.family" v-bind="entry" />
    </section>
  </div>
</template>

<style scoped>
blockquote {
  padding-left: var(--space-3);
  border-left: 3px solid var(--fail);
  font-style: italic;
}
</style>
