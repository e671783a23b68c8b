<script setup lang="ts">
import { computed } from 'vue'
import type { Language } from '#core/lib/text/message'
import { language, t } from '#app/ui/language'
import { joining } from './packets.phrases'

const { phrase, reads } = defineProps<{
  phrase: Record<Language, string[]>
  /** Which half this end reads out. It listens to the other. */
  reads: 'first' | 'second' | 'all'
}>()

const other = computed(() => (language.value === 'es' ? 'en' : 'es'))
const halves = computed(() => {
  const words = phrase[language.value]
  if (reads === 'all') return [{ words, isRead: true }]
  const middle = words.length / 2
  return [
    { words: words.slice(0, middle), isRead: reads === 'first' },
    { words: words.slice(middle), isRead: reads === 'second' },
  ]
})
</script>

<template>
  <div class="stack tight">
    <div class="row halves" role="group" :aria-label="t(joining.words)">
      <div v-for="({ words, isRead }, half) in halves" :key="half">
        <p class="small muted">{{ t(isRead ? joining.youRead : joining.youHear) }}</p>
        <ol class="row plain-list">
          <li v-for="(word, at) in words" :key="at" class="tinted tone-accent">{{ word }}</li>
        </ol>
      </div>
    </div>
    <p class="small muted">
      {{ t(reads === 'all' ? joining.eitherLanguage : joining.otherLanguage) }}
      <span :lang="other">{{ phrase[other].join(' · ') }}</span>
    </p>
  </div>
</template>

<style scoped>
.halves {
  column-gap: var(--space-6);
}
p {
  max-width: none;
}
li {
  padding: var(--space-1) var(--space-3);
  font-size: var(--size-title);
  font-weight: 500;
}
</style>
