<script setup lang="ts">
import { computed, ref } from 'vue'
import { readDecimal } from '#core/lib/text/numbers'
import { language } from './language'

// `<input type="number">` takes only the browser's own decimal sign, and reads `0,5` as 5 under the
// other. This takes either, and writes the language's. What is no number gives `undefined`.
const { whole } = defineProps<{ whole?: boolean }>()
const value = defineModel<number>()

const pattern = computed(() => (whole ? '\\s*-?\\d+\\s*' : '\\s*-?(\\d+[.,]?\\d*|[.,]\\d+)\\s*'))
const read = (typed: string) =>
  new RegExp(`^${pattern.value}$`).test(typed) ? readDecimal(typed) : undefined

const typed = ref<string>()
const text = computed({
  get() {
    if (typed.value !== undefined && read(typed.value) === value.value) return typed.value
    return String(value.value ?? '').replace('.', language.value === 'es' ? ',' : '.')
  },
  set(entered) {
    typed.value = entered
    value.value = read(entered)
  },
})
</script>

<template>
  <input v-model="text" class="numeric" :inputmode="whole ? 'numeric' : 'decimal'" :pattern />
</template>
