<script setup lang="ts">
import { useId } from 'vue'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'

const { answer = undefined } = defineProps<{ question: string; answer?: boolean }>()
const emit = defineEmits<{ answer: [answer: boolean] }>()

const { goldLocked } = useEditor()
const name = useId()
</script>

<template>
  <p v-if="goldLocked && answer !== undefined" class="small">
    {{ question }} <b>{{ t(answer ? phrases.yes : phrases.no) }}</b>
  </p>
  <div v-else-if="!goldLocked" class="question small" role="radiogroup" :aria-labelledby="name">
    <span :id="name">{{ question }}</span>
    <label v-for="value in [true, false]" :key="String(value)" class="choice">
      <input type="radio" :name :checked="answer === value" @change="emit('answer', value)" />
      {{ t(value ? phrases.yes : phrases.no) }}
    </label>
  </div>
</template>

<style scoped>
.question {
  display: grid;
  grid-template-columns: 1fr auto auto;
  align-items: start;
  gap: var(--space-3);
}
.choice {
  gap: var(--space-1);
}
</style>
