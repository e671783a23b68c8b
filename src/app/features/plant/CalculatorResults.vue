<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { referenceKey, type Attempt, type Calculator } from '#core/model/domain'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import { calculators as phrases } from './plant.phrases'

const { calculator, attempt } = defineProps<{
  calculator: Calculator
  attempt: Attempt
  /** Without its arithmetic and sources. */
  brief?: boolean
}>()

const wanted = computed(() => {
  const keys = [...attempt.missing, ...Object.keys(attempt.faults)]
  return [
    { phrase: phrases.wanted, keyOf: (key: string) => key },
    { phrase: phrases.wantedAtBaseline, keyOf: referenceKey },
  ].flatMap(({ phrase, keyOf }) => {
    const fields = calculator.fields.filter(({ key }) => keys.includes(keyOf(key)))
    return fields.length ? t(phrase, { names: fields.map(({ name }) => t(name)).join('; ') }) : []
  })
})
</script>

<template>
  <div class="stack tight">
    <div class="stack tight" role="status">
      <UiNotice v-for="sentence in wanted" :key="sentence">{{ sentence }}</UiNotice>
      <ErrorNotice :error="attempt.refusal" />
      <dl v-if="attempt.calculation" class="results">
        <div
          v-for="{ name, value, remark, alert } in attempt.calculation.results"
          :key="name.code"
          class="tinted tone-neutral"
        >
          <dt class="small">{{ t(name) }}</dt>
          <dd class="value numeric">
            {{ t(value) }}
            <TriangleAlert
              v-if="alert"
              class="text-conditional"
              role="img"
              :aria-hidden="false"
              :aria-label="t(phrases.alert)"
            />
          </dd>
          <dd v-if="remark" class="small muted">{{ t(remark) }}</dd>
        </div>
      </dl>
      <UiNotice v-if="attempt.calculation?.cautions.length" tone="conditional" class="small">
        <ul class="plain-list stack tight">
          <li v-for="caution in attempt.calculation.cautions" :key="caution.code">
            {{ t(caution) }}
          </li>
        </ul></UiNotice
      >
    </div>
    <details v-if="attempt.calculation && !brief">
      <summary>{{ t(phrases.working) }}</summary>
      <dl class="small">
        <template v-for="({ name, working }, at) in attempt.calculation.steps" :key="at">
          <dt class="muted step">{{ t(name) }}</dt>
          <dd class="numeric">{{ t(working) }}</dd>
        </template>
      </dl>
    </details>
    <details v-if="!brief" open>
      <summary>{{ t(phrases.methods) }}</summary>
      <p v-for="method in calculator.methods" :key="method.code" class="small muted step">
        {{ t(method) }}
      </p>
    </details>
  </div>
</template>

<style scoped>
.results {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
.value {
  font-size: var(--size-title);
  font-weight: 600;
}
.step {
  margin-top: 6px;
}
summary {
  font-weight: 500;
}
</style>
