<script setup lang="ts">
import { computed, useId } from 'vue'
import {
  referenceKey,
  type Attempt,
  type Calculator,
  type CalculatorField,
} from '#core/model/domain'
import { t } from '#app/ui/language'
import { calculators as phrases } from './plant.phrases'

const { calculator } = defineProps<{
  calculator: Calculator
  inputs: Record<string, string>
  faults: Attempt['faults']
}>()
const emit = defineEmits<{ edit: [key: string, text: string] }>()

const id = useId()
const isPaired = computed(() => calculator.fields.some(({ paired }) => paired))

function boxesOf({ key, name, paired }: CalculatorField) {
  if (!paired) return [{ key, label: t(name) }]
  return [
    { key, label: `${t(name)}: ${t(phrases.now)}` },
    { key: referenceKey(key), label: `${t(name)}: ${t(phrases.baseline)}` },
  ]
}
</script>

<template>
  <table class="small numeric">
    <thead v-if="isPaired">
      <tr class="muted">
        <td />
        <th scope="col">{{ t(phrases.now) }}</th>
        <th scope="col">{{ t(phrases.baseline) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="field in calculator.fields" :key="field.key">
        <th scope="row">
          {{ t(field.name) }}
          <span v-if="field.unit" class="muted">({{ field.unit }})</span>
        </th>
        <td v-for="{ key, label } in boxesOf(field)" :key>
          <input
            :value="inputs[key]"
            :aria-label="label"
            :aria-invalid="key in faults || undefined"
            :aria-describedby="key in faults ? `${id}-${key}` : undefined"
            :placeholder="field.optional ? t(phrases.optional) : undefined"
            @input="emit('edit', key, ($event.target as HTMLInputElement).value)"
          />
          <p v-if="faults[key]" :id="`${id}-${key}`" class="text-fail">{{ t(faults[key]) }}</p>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-spacing: 0;
}
th {
  padding: 7px var(--space-2) 2px 0;
  font-weight: 400;
  text-align: left;
  vertical-align: top;
}
/* It leads the eye from a name to its box. */
tbody tr + tr > * {
  border-top: 1px solid var(--line);
}
thead th {
  padding-left: var(--space-2);
}
tbody td {
  width: 128px;
  padding: 2px 0 2px var(--space-2);
  vertical-align: top;
}
input {
  min-height: 28px;
  padding-block: 3px;
}
</style>
