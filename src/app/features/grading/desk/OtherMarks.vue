<script setup lang="ts">
import { computed } from 'vue'
import type { Marks } from '#core/features/grading/review.schema'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import { useForm } from './marking'
import { sideName } from './side-name'

// The scorings before an arbiter, the reference after a calibration, or a ruling, on one part.
const { part, describe } = defineProps<{ part: string; describe: (marks: Marks) => string }>()

const { gradingItem, marking } = useForm()

const others = computed(() => {
  const { sides = [], reference, task } = gradingItem
  const named = reference
    ? [{ name: t(task === 'review' ? desk.ruling : desk.reference), marks: reference }]
    : sides.map((marks, at) => ({ name: sideName(sides, at), marks }))
  return named.map(({ name, marks }) => ({
    name,
    value: describe(marks),
    why: (marks.criteria[part] ?? marks.fails[part])?.justification,
    quotes: marks.quotes.filter(({ about }) => about === part),
  }))
})
const differs = computed(() =>
  gradingItem.reference
    ? describe(gradingItem.reference) !== describe(marking.marks)
    : gradingItem.disputed?.includes(part),
)
</script>

<template>
  <div
    v-if="others.length"
    class="others small"
    :class="differs ? 'tone-conditional' : 'tone-neutral'"
  >
    <div v-for="({ name, value, why, quotes }, side) in others" :key="side" class="tinted">
      <strong>{{ name }}: {{ value }}</strong>
      <span v-if="gradingItem.reference">
        · {{ t(differs ? desk.differsFromYours : desk.sameAsYours) }}</span
      >
      <p v-if="why" class="prose">{{ why }}</p>
      <p v-for="(quote, at) in quotes" :key="at">
        <q class="prose muted">{{ quote.text }}</q>
      </p>
    </div>
  </div>
</template>

<style scoped>
.others {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-1);
}
</style>
