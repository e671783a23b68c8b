<script setup lang="ts">
import { ruleMeanings } from '#core/features/agreement/conclusion.phrases'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { host } from '#app/data/host/client'
import { dateTime, listOf, t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { agreement, planning } from '../agreement.phrases'
import { RULE_FIELDS, RULES, usePlanForm } from './use-plan-form'

const { version, held, judge } = defineProps<{
  version: string
  held: ValidationPlan[]
  judge?: string
}>()
const emit = defineEmits<{ close: []; fixed: [] }>()

const { plans, listed, allCases, form, draft, hasScored, late, isReady } = usePlanForm(
  version,
  held,
  judge,
)

const fix = useAction(async () => {
  await host.agreement.fixPlan(draft.value)
  emit('fixed')
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(agreement.plan)"
    :confirm="t(planning.fix)"
    :disabled="!isReady"
    :action="fix"
    :width="980"
    @close="emit('close')"
  >
    <p class="muted">{{ t(planning.intro) }}</p>
    <ul v-if="plans.length" class="plain-list stack tight">
      <li v-for="({ plan, state }, at) in plans" :key="at" class="row">
        <UiBadge :tone="state === 'inForce' ? 'pass' : 'neutral'">{{ t(planning[state]) }}</UiBadge>
        {{
          t(planning.entry, {
            date: dateTime(plan.fixed_at),
            cases: plan.cases.length,
            judges: plan.judges.join(', '),
          })
        }}
      </li>
    </ul>
    <div class="columns rules">
      <fieldset v-if="listed.length">
        <legend>{{ t(planning.judges) }}</legend>
        <label v-for="id in listed" :key="id" class="choice"
          ><input v-model="form.judges" type="checkbox" :value="id" />{{ id }}
          <span v-if="hasScored(id)" class="muted">{{ t(planning.hasScored) }}</span></label
        >
      </fieldset>
      <UiField v-slot="control" :label="t(planning.others)" :hint="t(planning.othersHint)"
        ><input v-model="form.others" v-bind="control"
      /></UiField>
    </div>
    <UiNotice v-if="late.length" tone="conditional" role="status">{{
      t(planning.tooLate, { judges: listOf(late), count: late.length })
    }}</UiNotice>
    <details>
      <summary>{{ t(planning.cases, { count: form.cases.length, of: allCases.length }) }}</summary>
      <UiButton small @click="form.cases = form.cases.length ? [] : [...allCases]">{{
        t(form.cases.length ? planning.noCases : planning.allCases)
      }}</UiButton>
      <div class="columns cases">
        <label v-for="id in allCases" :key="id" class="choice"
          ><input v-model="form.cases" type="checkbox" :value="id" />{{ id }}</label
        >
      </div>
    </details>
    <details open>
      <summary>{{ t(planning.thresholds) }}</summary>
      <div class="columns rules">
        <NumberField
          v-for="rule in RULES"
          :key="rule"
          v-model="form.rules[rule]"
          :label="t(planning[rule])"
          :term="{ name: planning[rule], meaning: ruleMeanings[rule] }"
          :decimal="RULE_FIELDS[rule].decimal"
          :min="0"
          :max="RULE_FIELDS[rule].max"
          required
        />
      </div>
    </details>
    <template v-if="!isReady && !late.length" #actions>
      <span class="small muted">{{ t(planning.needsBoth) }}</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.rules {
  --column: 280px;
}
details .rules {
  align-items: end;
}
summary {
  margin-bottom: var(--space-2);
  font-weight: 500;
}
.cases {
  --column: 140px;
  gap: 0;
  margin-top: var(--space-2);
}
</style>
