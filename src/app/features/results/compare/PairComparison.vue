<script setup lang="ts">
import { computed, reactive } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { findingOf } from '#core/features/results/comparison'
import type { FixedMargin } from '#core/features/results/margin'
import { whyPartial, whyProvisional } from '#core/scoring/caveats'
import { useAnswer } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, number, t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { versus } from '../results.phrases'
import type { Results } from '../use-results'
import DifferencePlot from './DifferencePlot.vue'
import MarginCard from './MarginCard.vue'

const { results, margins } = defineProps<{
  results: Results
  margins: FixedMargin[]
  version: string
}>()

const chosen = reactive({ first: results.rows[0]?.name ?? '', second: results.rows[1]?.name ?? '' })
const compared = useAnswer(
  () => ({ names: [chosen.first, chosen.second], margins }),
  (asked) => results.remote().compare(asked.names, asked.margins),
  { follows: () => results },
)
const result = computed(() => compared.value?.result)
const margin = computed(() => compared.value?.margin)
// The names that the figures are of, which lag behind the choice for a moment.
const sides = computed(() => {
  const [first = '', second = ''] = compared.value?.names ?? []
  return { first, second }
})
const pair = computed(() => results.rows.filter(({ name }) => compared.value?.names.includes(name)))
const disqualified = computed(() => pair.value.filter(({ status }) => status === 'Disqualified'))
const doubts = computed(() =>
  pair.value.flatMap(({ name: subject, ...row }) => {
    const [why, provisional] = [
      whyPartial(row.coverage, language.value),
      whyProvisional(row, language.value),
    ]
    return [
      why && t(versus.partial, { subject, why }),
      provisional && `${subject}. ${provisional}.`,
    ].filter(Boolean)
  }),
)
const range = (low: number, high: number) =>
  t(words.between, { low: number(low, 3), high: number(high, 3) })
</script>

<template>
  <ErrorNotice :error="compared.error" />
  <div class="with-aside">
    <section class="card stack">
      <div class="columns">
        <SelectField
          v-for="side in ['first', 'second'] as const"
          :key="side"
          v-model="chosen[side]"
          :label="t(versus[side])"
        >
          <option v-for="{ name } in results.rows" :key="name">{{ name }}</option>
        </SelectField>
      </div>
      <template v-if="result">
        <div role="status">
          <h2>
            {{
              t(versus[findingOf(result.interval, margin?.margin)], {
                leader: result.difference > 0 ? sides.first : sides.second,
              })
            }}
          </h2>
          <p class="muted">
            {{
              t(versus.detail, {
                cases: result.cases,
                better: result.better,
                worse: result.worse,
                difference: number(result.difference, 3),
                range: range(result.interval.low, result.interval.high),
              })
            }}
          </p>
        </div>
        <UiNotice v-for="doubt in doubts" :key="doubt" tone="conditional">{{ doubt }}</UiNotice>
        <DifferencePlot :comparison="result" :margin="margin?.margin" v-bind="sides" />
        <UiNotice v-for="{ name: subject } in disqualified" :key="subject" tone="fail">{{
          t(versus.disqualified, { subject })
        }}</UiNotice>
      </template>
      <p v-else-if="compared.value" class="muted">{{ t(versus.nothingShared) }}</p>
    </section>
    <MarginCard :margin :version />
  </div>
</template>
