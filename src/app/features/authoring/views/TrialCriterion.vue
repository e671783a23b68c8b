<script setup lang="ts">
import { computed, useId } from 'vue'
import type { CaseField } from '#core/features/authoring/fields'
import { termsUsed, type Trial } from '#core/features/authoring/trial'
import type { CaseContent } from '#core/model/case.schema'
import type { Criterion } from '#core/model/pack.schema'
import { fieldName } from '#app/features/anonymize/field-name'
import { t } from '#app/ui/language'
import { trialPhrases as phrases } from '../editor.phrases'
import TextBox from '../form/TextBox.vue'

const { criterion, draft, fields } = defineProps<{
  criterion: Criterion
  draft: CaseContent
  fields: CaseField[]
}>()
const trial = defineModel<Trial>({ required: true })

const name = useId()
const text = computed(() => trial.value.answer[criterion.key] ?? '')
const used = computed(() => (draft.gold ? termsUsed(draft.gold.answer, criterion, text.value) : []))
const against = computed(() =>
  fields.filter((it) => it.text && criterion.gold_fields.includes(it.name)),
)
const checklist = computed(() => draft.details.checklists?.[criterion.key])

function set(part: 'answer' | 'scores', value: string | number) {
  trial.value = { ...trial.value, [part]: { ...trial.value[part], [criterion.key]: value } }
}
</script>

<template>
  <div class="columns" role="group" :aria-labelledby="name">
    <div class="stack tight">
      <h3 :id="name">{{ t(criterion.name) }}</h3>
      <TextBox
        :text
        :rows="2"
        :placeholder="t(phrases.answerHint)"
        :label="t(phrases.answerFor, { name: criterion.name })"
        @edit="set('answer', $event)"
      />
      <p v-if="used.length" class="small muted">
        {{ t(phrases.uses, { terms: used.join('; ') }) }}
      </p>
      <label v-for="{ score, anchor } in criterion.levels" :key="score" class="choice small">
        <input
          type="radio"
          :name
          :checked="trial.scores[criterion.key] === score"
          @change="set('scores', score)"
        />
        <span
          ><b>{{ score }}</b> {{ t(anchor) }}</span
        >
      </label>
    </div>
    <div class="card private stack tight small">
      <div v-for="field in against" :key="field.name">
        <b>{{ fieldName(field.name) }}</b>
        <p class="prose">{{ field.text }}</p>
      </div>
      <div v-if="checklist">
        <b>{{ t(phrases.checklist) }}</b>
        <p v-for="(point, at) in checklist" :key="at" class="prose">- {{ point }}</p>
      </div>
      <p v-if="!against.length && !checklist" class="muted">{{ t(phrases.nothing) }}</p>
    </div>
  </div>
</template>
