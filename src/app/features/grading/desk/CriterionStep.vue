<script setup lang="ts">
import { computed } from 'vue'
import { itemsOf } from '#core/features/grading/passages'
import type { Criterion } from '#core/model/pack.schema'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import ChoiceButtons from './ChoiceButtons.vue'
import CriterionGold from './CriterionGold.vue'
import GapNote from './GapNote.vue'
import JustificationField from './JustificationField.vue'
import LongJustification from './LongJustification.vue'
import { useForm } from './marking'
import OtherMarks from './OtherMarks.vue'
import PassageText from './PassageText.vue'
import StepRow from './StepRow.vue'

/** A longer scale is a list to choose from. */
const MOST_BUTTONS = 11

const { criterion } = defineProps<{ criterion: Criterion; place: number }>()

const { gradingItem, marking } = useForm()
const { key } = criterion
const items = itemsOf(criterion, gradingItem.answer)
const given = computed(() => marking.marks.criteria[key])
const levels = computed(() =>
  criterion.levels.map(({ score, anchor }) => ({ value: score, key: score, text: t(anchor) })),
)
const agreed = gradingItem.open && !gradingItem.open.includes(key)

function choose(score: number) {
  marking.setCriterion(key, { score })
  void marking.justify(key)
}
</script>

<template>
  <StepRow :step="key" :place :title="t(criterion.name)">
    <template #response>
      <div v-for="(item, at) in items" :key="at" :class="criterion.answer">
        <p v-for="passage in item" :key="passage.id">
          <span v-if="passage.label" class="label small muted">{{ t(passage.label) }}</span>
          <PassageText :passage />
        </p>
      </div>
    </template>
    <p v-if="agreed" class="muted">{{ t(desk.agreedOn, { value: given?.score ?? '' }) }}</p>
    <template v-else>
      <CriterionGold :criterion />
      <OtherMarks :part="key" :describe="(marks) => String(marks.criteria[key]?.score)" />
      <ChoiceButtons
        v-if="levels.length <= MOST_BUTTONS"
        :label="t(desk.scoreOf, { name: criterion.name })"
        :options="levels"
        :chosen="given?.score"
        :disabled="!marking.isOpen(key)"
        @choose="choose"
      />
      <select
        v-else
        :value="given?.score"
        :aria-label="t(desk.scoreOf, { name: criterion.name })"
        :disabled="!marking.isOpen(key)"
        @change="marking.setCriterion(key, { score: +($event.target as HTMLSelectElement).value })"
      >
        <option v-for="{ value, text } in levels" :key="value" :value>
          {{ value }} · {{ text }}
        </option>
      </select>
      <JustificationField
        :part="key"
        :name="t(criterion.name)"
        :text="given?.justification ?? ''"
        :score="given?.score ?? NaN"
        @change="marking.setCriterion(key, { justification: $event })"
        @done="marking.move(1)"
      />
      <LongJustification :part="key" :name="t(criterion.name)" />
      <GapNote :part="key" />
    </template>
  </StepRow>
</template>

<style scoped>
.list {
  display: list-item;
  margin-left: 1.2em;
}
.groups + .groups {
  padding-top: var(--space-2);
  border-top: 1px dashed var(--line);
}
.label {
  margin-right: 6px;
  font-weight: 600;
  user-select: none;
}
</style>
