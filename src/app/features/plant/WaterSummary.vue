<script setup lang="ts">
import { computed } from 'vue'
import type { NumberReport } from '#core/features/authoring/check-numbers'
import type { Calculator } from '#core/model/domain'
import { language, t } from '#app/ui/language'
import CalculatorResults from './CalculatorResults.vue'
import CheckFinding from './CheckFinding.vue'
import { water } from './plant.phrases'

const { report, calculator } = defineProps<{ report: NumberReport; calculator: Calculator }>()

const checks = computed(() =>
  [...report.open, ...report.intended, ...report.agreeing].filter(({ ofAnalysis }) => ofAnalysis),
)
// As text, so that typing elsewhere in the case does not work the chemistry out again.
const inputs = computed(() => JSON.stringify(calculator.typedFrom(report.numbers, language.value)))
const typed = computed(() => JSON.parse(inputs.value) as Record<string, string>)
const attempt = computed(() => calculator.calculate(typed.value))
</script>

<template>
  <ul v-if="checks.length" class="plain-list">
    <CheckFinding v-for="(check, at) in checks" :key="at" :check readonly />
  </ul>
  <p v-if="!checks.some(({ kind }) => kind === 'ionBalance')" class="small muted">
    {{ t(water.noBalance) }}
  </p>
  <h4 class="small">
    {{ typed.recovery ? t(water.atRecovery, { recovery: typed.recovery }) : t(calculator.name) }}
  </h4>
  <CalculatorResults :calculator :attempt brief />
</template>
