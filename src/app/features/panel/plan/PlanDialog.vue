<script setup lang="ts">
import { computed } from 'vue'
import { ruleMeanings } from '#core/features/agreement/checks.phrases'
import { judgesIn, sealedModelsOf } from '#core/features/agreement/plan'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { host } from '#app/data/host/client'
import { dateTime, listOf, t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import { notify } from '#app/ui/toasts'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { panelTerms } from '../help.phrases'
import { planning } from './plan.phrases'
import { RULE_FIELDS, RULES, usePlanForm } from './use-plan-form'

const { held } = defineProps<{ held: ValidationPlan[] }>()
defineEmits<{ close: [] }>()

const { latest, judges, models, form, draft, seen } = usePlanForm(held)
const isReady = computed(() => form.judges.length > 0 && form.sealed.length > 0)

async function fix() {
  await host.agreement.fixPlan(draft())
  notify(planning.fixed)
}
</script>

<template>
  <UiDialog
    :title="t(planning.title)"
    :confirm="t(planning.fix)"
    :disabled="!isReady"
    :work="fix"
    :width="920"
    @close="$emit('close')"
  >
    <p class="muted">{{ t(planning.intro) }}</p>
    <UiNotice v-if="latest">{{
      t(planning.entry, {
        date: dateTime(latest.fixed_at),
        judges: listOf(judgesIn(latest)),
        models: listOf([...sealedModelsOf(latest)]),
      })
    }}</UiNotice>
    <fieldset>
      <legend>{{ t(planning.judges) }}</legend>
      <div class="row ticks">
        <UiChoice v-for="id in judges" :key="id" v-model="form.judges" :value="id" :label="id" />
        <span v-if="!judges.length" class="muted">{{ t(planning.noJudges) }}</span>
      </div>
    </fieldset>
    <fieldset>
      <legend>{{ t(planning.sealed, { count: form.sealed.length, of: models.length }) }}</legend>
      <p class="small muted">{{ t(panelTerms.sealed.meaning) }}</p>
      <div class="columns models">
        <UiChoice
          v-for="{ subject, isJudged } in models"
          :key="subject"
          v-model="form.sealed"
          :value="subject"
          :label="subject"
        >
          <span v-if="isJudged" class="small muted">{{ t(planning.judged) }}</span>
        </UiChoice>
      </div>
    </fieldset>
    <UiNotice v-if="seen.length" tone="conditional" role="status">{{
      t(planning.seen, { models: listOf(seen) })
    }}</UiNotice>
    <details>
      <summary>{{ t(planning.advanced) }}</summary>
      <div class="columns rules">
        <NumberField
          v-for="rule in RULES"
          :key="rule"
          v-model="form.rules[rule]"
          :label="t(planning[rule])"
          :term="{ name: planning[rule], meaning: ruleMeanings[rule] }"
          :max="RULE_FIELDS[rule].max"
          decimal
          required
        />
      </div>
    </details>
    <template v-if="!isReady" #actions>
      <span class="small muted">{{ t(planning.needsBoth) }}</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.rules {
  --column: 270px;
  align-items: end;
}
.models {
  --column: 270px;
  gap: 0;
  margin-top: var(--space-1);
}
</style>
