<script setup lang="ts">
import { computed } from 'vue'
import { CORRECTNESS, WAY } from '#core/features/grading/marks'
import { t } from '#app/ui/language'
import { terms } from '#app/ui/terms.phrases'
import { desk } from '../desk.phrases'
import ChoiceStep from './ChoiceStep.vue'
import CriterionStep from './CriterionStep.vue'
import FailRule from './FailRule.vue'
import { ruleKeys } from './keys'
import { FAILS, useForm } from './marking'
import StepRow from './StepRow.vue'

const { pack, gradingItem, marking } = useForm()
const { guide, open } = gradingItem
const shortcuts = ruleKeys(guide.rules)
const rules = guide.rules.filter(
  ({ id }) => !open || open.includes(id) || marking.marks.fails[id]?.triggered,
)

const correctness = computed(() =>
  pack.correctness.map(({ value, name }) => ({ value, text: t(name) })),
)
const ways = computed(() => [
  { value: '', text: t(desk.noWay) },
  ...guide.ways.map(({ id, name, description }) => ({
    value: id,
    text: name,
    detail: description,
  })),
])
</script>

<template>
  <CriterionStep
    v-for="(criterion, at) in pack.criteria"
    :key="criterion.key"
    :criterion
    :place="at + 1"
  />
  <ChoiceStep
    :step="CORRECTNESS"
    :title="t(desk.correctness)"
    :hint="t(desk.correctnessHint)"
    :options="correctness"
    :chosen-in="(marks) => marks.correctness"
    @choose="marking.update({ correctness: $event })"
  />
  <ChoiceStep
    v-if="
      guide.ways.length && (!open || open.includes(WAY) || marking.marks.wayToAct !== undefined)
    "
    :step="WAY"
    :title="t(desk.way)"
    :hint="t(guide.wayRequired ? desk.wayHint : desk.wayOptional)"
    :options="ways"
    :chosen-in="(marks) => marks.wayToAct"
    @choose="marking.update({ wayToAct: $event })"
  />
  <StepRow v-if="rules.length" :step="FAILS" :title="t(desk.fails)" :term="terms.automaticFail">
    <FailRule v-for="rule in rules" :key="rule.id" :rule :shortcut="shortcuts.get(rule.id)" />
  </StepRow>
</template>
