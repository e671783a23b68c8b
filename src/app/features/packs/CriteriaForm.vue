<script setup lang="ts">
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import { scaleOf } from '#core/model/pack'
import type { Criterion } from '#core/model/pack.schema'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiField from '#app/ui/UiField.vue'
import UiNumber from '#app/ui/UiNumber.vue'
import EntryList from './EntryList.vue'
import LocalizedInput from './LocalizedInput.vue'
import NamedKeys from './NamedKeys.vue'
import { rubric } from './packs.phrases'
import { usePackForm } from './store'

const ANSWERS = ['text', 'list', 'groups'] as const
const GOLD_FIELDS = [
  'accepted_main_hypotheses',
  'expected_key_signals',
  'non_ignorable_signals',
  'accepted_requested_data',
  'accepted_recommended_actions',
] as const

const form = usePackForm()
const level = (score: number) => ({ score, anchor: { es: '', en: '' } })

function blank(): Criterion {
  const last = form.pack.criteria.at(-1)
  const levels = (last ? scaleOf(last) : [0, 1]).map(level)
  return { key: '', name: { es: '', en: '' }, weight: 1, levels, answer: 'text', gold_fields: [] }
}
</script>

<template>
  <EntryList
    v-slot="{ entry }"
    v-model="form.pack.criteria"
    cards
    :label="t(rubric.criteria)"
    :blank
  >
    <div class="row name"><LocalizedInput v-model="entry.name" :label="t(rubric.title)" /></div>
    <div class="columns">
      <TextField v-model.trim="entry.key" :label="t(rubric.key)" />
      <UiField v-slot="control" :label="t(rubric.weight)"
        ><UiNumber v-model="entry.weight" v-bind="control"
      /></UiField>
      <SelectField
        v-model="entry.answer"
        :label="t(rubric.answer)"
        @change="entry.answer === 'groups' && (entry.parts ??= [])"
      >
        <option v-for="value in ANSWERS" :key="value" :value>{{ t(rubric[value]) }}</option>
      </SelectField>
    </div>
    <fieldset v-if="entry.answer === 'groups' && entry.parts">
      <legend>{{ t(rubric.parts) }}</legend>
      <NamedKeys v-model="entry.parts" :label="t(rubric.parts)" />
    </fieldset>
    <fieldset>
      <legend>{{ t(rubric.levels) }}</legend>
      <EntryList
        v-slot="{ entry: step }"
        v-model="entry.levels"
        :label="t(rubric.levels)"
        :blank="() => level(Math.max(-1, ...scaleOf(entry).filter(Number.isFinite)) + 1)"
      >
        <UiNumber v-model="step.score" whole class="score" :aria-label="t(rubric.score)" />
        <LocalizedInput v-model="step.anchor" :label="t(rubric.anchor)" />
      </EntryList>
    </fieldset>
    <fieldset>
      <legend>{{ t(rubric.gold_fields) }}</legend>
      <div class="row ticks">
        <UiChoice
          v-for="value in GOLD_FIELDS"
          :key="value"
          v-model="entry.gold_fields"
          :value
          :label="t(fieldPhrases[value])"
        />
      </div>
    </fieldset>
  </EntryList>
</template>

<style scoped>
.name :deep(textarea) {
  font-weight: 600;
}
.score {
  width: 72px;
}
</style>
