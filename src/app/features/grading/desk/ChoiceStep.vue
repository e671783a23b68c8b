<script setup lang="ts" generic="Value extends string | number">
import type { Marks } from '#core/features/grading/review.schema'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import ChoiceButtons from './ChoiceButtons.vue'
import GapNote from './GapNote.vue'
import { useForm } from './marking'
import OtherMarks from './OtherMarks.vue'
import StepRow from './StepRow.vue'

const { step, options, chosenIn } = defineProps<{
  step: string
  title: string
  hint: string
  options: { value: Value; text: string; detail?: string }[]
  chosenIn: (marks: Marks) => Value | undefined
}>()
const emit = defineEmits<{ choose: [value: Value] }>()

const { marking, gradingItem } = useForm()
const nameIn = (marks: Marks) => options.find(({ value }) => value === chosenIn(marks))?.text ?? '—'

function choose(value: Value) {
  emit('choose', value)
  marking.goTo(step)
  marking.move(1)
}
</script>

<template>
  <StepRow :step :title>
    <template #response
      ><p class="small muted">{{ hint }}</p></template
    >
    <p v-if="gradingItem.disputed && !marking.isOpen(step)" class="muted">
      {{ t(desk.agreedOn, { value: nameIn(marking.marks) }) }}
    </p>
    <template v-else>
      <OtherMarks :part="step" :describe="nameIn" />
      <ChoiceButtons
        :class="{ stacked: options.some(({ text }) => text.length > 40) }"
        :label="title"
        :options="options.map((option, at) => ({ ...option, key: at < 10 ? at : undefined }))"
        :chosen="chosenIn(marking.marks)"
        :disabled="!marking.isOpen(step)"
        @choose="choose"
      />
      <GapNote :part="step" />
    </template>
  </StepRow>
</template>

<style scoped>
.choices.stacked {
  grid-template-columns: 1fr;
}
</style>
