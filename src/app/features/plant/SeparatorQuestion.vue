<script setup lang="ts">
import type { SeparatorQuestion } from '#core/io/intake/numerals'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { ungrouped } from './describe-value'
import { checks } from './plant.phrases'

defineProps<{ question: SeparatorQuestion; readonly?: boolean }>()
const emit = defineEmits<{ answer: [meaning: 'thousands' | 'decimal'] }>()

const MEANINGS = ['thousands', 'decimal'] as const
</script>

<template>
  <UiNotice :tone="question.answer ? 'neutral' : 'accent'" class="small">
    <fieldset>
      <legend>{{ t(checks.whichNumber, { numeral: question.numeral }) }}</legend>
      <div class="row">
        <UiButton
          v-for="meaning in MEANINGS"
          :key="meaning"
          small
          :variant="question.answer === meaning ? 'primary' : 'normal'"
          :aria-pressed="question.answer === meaning"
          :disabled="readonly"
          @click="emit('answer', meaning)"
        >
          {{ t(checks[meaning], { value: ungrouped(question[meaning]) }) }}
        </UiButton>
      </div>
    </fieldset>
  </UiNotice>
</template>
