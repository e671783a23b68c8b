<script setup lang="ts">
import { useTemplateRef, watchEffect } from 'vue'
import { numberField } from './controls.phrases'
import { t } from './language'
import type { Term } from './term'
import UiField from './UiField.vue'
import UiNumber from './UiNumber.vue'

// A labelled number within bounds. It is a count, from 1, unless it says otherwise.
const {
  decimal,
  min,
  max = Infinity,
} = defineProps<{
  label: string
  term?: Term
  decimal?: boolean
  min?: number
  max?: number
  required?: boolean
  disabled?: boolean
  placeholder?: string
}>()
const value = defineModel<number>()

const field = useTemplateRef<{ $el: HTMLInputElement }>('field')
watchEffect(() => {
  const least = min ?? (decimal ? 0 : 1)
  const isOutside = value.value !== undefined && (value.value < least || value.value > max)
  const fault = t(max < Infinity ? numberField.between : numberField.atLeast, { min: least, max })
  field.value?.$el.setCustomValidity(isOutside ? fault : '')
})
</script>

<template>
  <UiField v-slot="control" :label :term>
    <UiNumber
      ref="field"
      v-model="value"
      v-bind="control"
      :whole="!decimal"
      :required
      :disabled
      :placeholder
    />
  </UiField>
</template>
