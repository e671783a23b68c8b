<script setup lang="ts">
import { effortsOf } from '#core/features/judges/presets'
import type { Endpoint } from '#core/model/endpoint.schema'
import { effortPhrases } from '#core/model/effort.phrases'
import { t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import UiField from '#app/ui/UiField.vue'
import { judgeTerms } from '../help.phrases'
import { judges } from '../judges.phrases'

const endpoint = defineModel<Endpoint>({ required: true })
</script>

<template>
  <details class="options">
    <summary>{{ t(judges.more) }}</summary>
    <div class="columns">
      <NumberField
        v-model="endpoint.input_price"
        decimal
        :label="t(judges.inputPrice)"
        :term="judgeTerms.token"
      />
      <NumberField v-model="endpoint.output_price" decimal :label="t(judges.outputPrice)" />
      <UiField v-slot="control" :label="t(judges.effort)" :term="judgeTerms.effort">
        <select v-model="endpoint.reasoning_effort" v-bind="control">
          <option
            v-for="level in [undefined, ...effortsOf(endpoint)]"
            :key="level ?? ''"
            :value="level"
          >
            {{ t(effortPhrases.level, { level: level ?? 'own' }) }}
          </option>
        </select>
      </UiField>
      <NumberField
        v-model="endpoint.max_tokens"
        :label="t(judges.maxTokens)"
        :placeholder="t(judges.asNeeded)"
      />
    </div>
  </details>
</template>

<style scoped>
.columns {
  --column: 260px;
  margin-top: var(--space-3);
}
</style>
