<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Calculator, CaseNumbers } from '#core/model/domain'
import { language, t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import CalculatorInputs from './CalculatorInputs.vue'
import CalculatorResults from './CalculatorResults.vue'
import { calculators as phrases, checks } from './plant.phrases'

const { calculators, numbers } = defineProps<{ calculators: Calculator[]; numbers: CaseNumbers }>()

const chosen = ref(calculators[0]?.key ?? '')
const typed = reactive(
  Object.fromEntries(calculators.map((one) => [one.key, one.typedFrom(numbers, language.value)])),
)

const calculator = computed(() => calculators.find(({ key }) => key === chosen.value))
const inputs = computed(() => typed[chosen.value] ?? {})
const attempt = computed(() => calculator.value?.calculate(inputs.value))
</script>

<template>
  <UiDialog :title="t(checks.calculators)" :width="1040">
    <UiTabs
      v-model="chosen"
      :label="t(checks.calculators)"
      :options="calculators.map(({ key, name }) => ({ value: key, label: t(name) }))"
    />
    <div v-if="calculator && attempt" class="halves">
      <div class="stack tight">
        <p class="small muted">{{ t(phrases.prefilled) }}</p>
        <CalculatorInputs
          :calculator
          :inputs
          :faults="attempt.faults"
          @edit="(key, text) => (inputs[key] = text)"
        />
      </div>
      <CalculatorResults :calculator :attempt />
    </div>
  </UiDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-5);
  /* The same for both calculators, so that the tabs stay under the pointer. */
  height: min(560px, 100vh - 200px);
}
.halves > * {
  overflow: auto;
}
@media (width < 900px) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
    height: auto;
  }
}
</style>
