<script setup lang="ts">
import { computed } from 'vue'
import {
  ownRulesOf,
  severityFrom,
  withOwnRules,
  type OwnRule,
} from '#core/features/authoring/rules'
import { t } from '#app/ui/language'
import SeverityBadge from '#app/ui/SeverityBadge.vue'
import { terms } from '#app/ui/terms.phrases'
import TryRules from '../aids/TryRules.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import EntryList from './EntryList.vue'
import FieldFrame from './FieldFrame.vue'
import RuleScopeFields from './RuleScopeFields.vue'
import TextBox from './TextBox.vue'
import YesNo from './YesNo.vue'

const { content, gold, details, pack, goldLocked, edit } = useEditor()
const rules = computed(() => ownRulesOf({ gold: gold.value, details: details.value }))

// Until both questions are answered, a rule errs on the safe side.
const blank = (): OwnRule => ({ description: '', severity: 'critical', justification: '' })

function answered(rule: OwnRule, answers: Partial<OwnRule>): OwnRule {
  const changed = { ...rule, ...answers }
  return { ...changed, severity: severityFrom(changed) ?? rule.severity }
}
</script>

<template>
  <FieldFrame
    field="case_specific_automatic_fails"
    :term="terms.automaticFail"
    :hint="t(phrases.ownRulesHint, { most: pack.max_case_fails })"
  >
    <EntryList
      v-slot="{ entry, label, set }"
      :entries="rules"
      :blank
      :most="pack.max_case_fails"
      :name="t(phrases.rule)"
      @edit="edit(withOwnRules(content, $event))"
    >
      <TextBox
        :text="entry.description"
        :label
        :placeholder="t(phrases.ruleHint)"
        :readonly="goldLocked"
        @edit="set({ ...entry, description: $event })"
      />
      <TextBox
        :caption="t(phrases.harm)"
        :text="entry.justification"
        :label="t(phrases.reasonFor, { name: label })"
        :placeholder="t(phrases.harmHint)"
        :readonly="goldLocked"
        @edit="set({ ...entry, justification: $event })"
      />
      <YesNo
        :question="t(phrases.canBeUndone)"
        :answer="entry.canBeUndone"
        @answer="set(answered(entry, { canBeUndone: $event }))"
      />
      <YesNo
        :question="t(phrases.secondLook)"
        :answer="entry.timeForSecondLook"
        @answer="set(answered(entry, { timeForSecondLook: $event }))"
      />
      <div class="row small">
        <SeverityBadge :severity="entry.severity" />
        <span class="muted">{{ t(phrases[entry.severity]) }}</span>
      </div>
      <RuleScopeFields :scope="entry" @edit="set({ ...entry, ...$event })" />
    </EntryList>
    <TryRules v-if="!goldLocked" :content />
  </FieldFrame>
</template>
