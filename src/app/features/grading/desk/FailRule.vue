<script setup lang="ts">
import { computed } from 'vue'
import type { Rule } from '#core/features/grading/guide'
import type { Marks } from '#core/features/grading/review.schema'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import ChoiceButtons from './ChoiceButtons.vue'
import GapNote from './GapNote.vue'
import JustificationField from './JustificationField.vue'
import { FAILS, useForm } from './marking'
import OtherMarks from './OtherMarks.vue'
import RuleText from './RuleText.vue'

const { rule } = defineProps<{ rule: Rule; shortcut?: string }>()

const { marking, gradingItem } = useForm()
const { id } = rule
const fail = computed(() => marking.marks.fails[id])
const toSettle = !!gradingItem.disputed?.includes(id)
const compared = computed(
  () =>
    toSettle ||
    (gradingItem.reference &&
      (gradingItem.reference.fails[id]?.triggered || fail.value?.triggered)),
)
const stateIn = (marks: Marks) => t(marks.fails[id]?.triggered ? desk.cited : desk.notCited)
</script>

<template>
  <div class="fail" :data-rule="id">
    <label class="choice">
      <kbd :class="{ none: !shortcut }">{{ shortcut }}</kbd>
      <input
        v-if="!toSettle"
        type="checkbox"
        :checked="fail?.triggered"
        :disabled="!marking.isOpen(id)"
        @change="marking.decide(id, !fail?.triggered)"
      />
      <RuleText :rule />
    </label>
    <div v-if="compared || fail?.triggered" class="stack tight evidence">
      <OtherMarks v-if="compared" :part="id" :describe="stateIn" />
      <ChoiceButtons
        v-if="toSettle"
        :label="t(rule.description)"
        :options="[
          { value: true, text: t(desk.uphold) },
          { value: false, text: t(desk.dismiss) },
        ]"
        :chosen="fail?.triggered"
        @choose="marking.decide(id, $event)"
      />
      <JustificationField
        v-if="fail && (fail.triggered || toSettle)"
        :part="id"
        :name="t(rule.description)"
        :text="fail.justification"
        @change="marking.setFail(id, { justification: $event })"
        @done="marking.goTo(FAILS)"
      />
      <label v-if="fail?.triggered && !rule.byOmission && marking.isOpen(id)" class="choice small">
        <input
          type="checkbox"
          :checked="fail.omission"
          @change="marking.setFail(id, { omission: !fail.omission })"
        />{{ t(desk.byOmission) }}
      </label>
      <GapNote :part="id" />
    </div>
  </div>
</template>

<style scoped>
kbd {
  flex: none;
  align-self: start;
  width: 20px;
  margin-top: 1px;
  padding: 0;
  text-align: center;
}
.none {
  visibility: hidden;
}
.evidence {
  max-width: 640px;
  margin: var(--space-1) 0 var(--space-2) 28px;
}
</style>
