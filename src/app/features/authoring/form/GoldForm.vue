<script setup lang="ts">
import { KeyRound } from '@lucide/vue'
import { computed } from 'vue'
import { withBlankGold } from '#core/features/authoring/new-case'
import { useWorkspace } from '#app/data/workspace'
import EvidenceList from '../evidence/EvidenceList.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import { t } from '#app/ui/language'
import { terms } from '#app/ui/terms.phrases'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { cases } from '../cases.phrases'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import ActionFields from './ActionFields.vue'
import DiagnosisFields from './DiagnosisFields.vue'
import FieldFrame from './FieldFrame.vue'
import GenericRule from './GenericRule.vue'
import IdealField from './IdealField.vue'
import OwnRules from './OwnRules.vue'
import ScoringFields from './ScoringFields.vue'
import TextBox from './TextBox.vue'
import UnreadNotice from './UnreadNotice.vue'

const { content, gold, details, pack, readonly, goldLocked, edit, editGold } = useEditor()
const workspace = useWorkspace()

const aim = computed(() => {
  const { aimedAt } = details.value
  return pack.value.generic_fails.find(({ id }) => id === aimedAt)?.description ?? aimedAt
})
const begin = () => edit(withBlankGold(pack.value, content.value, workspace.member?.id ?? ''))
</script>

<template>
  <EditorPane :title="t(phrases.gold)" :term="terms.gold" secret>
    <template #beside
      ><span class="small muted">{{ t(phrases.neverShown) }}</span></template
    >
    <EvidenceList />
    <template v-if="gold">
      <UnreadNotice half="gold" />
      <UiNotice v-if="aim" tone="accent">{{ t(cases.aimedAt, { rule: aim }) }}</UiNotice>
      <DiagnosisFields :answer="gold.answer" />
      <ActionFields :answer="gold.answer" />
      <OwnRules />
      <FieldFrame
        v-if="pack.generic_fails.length"
        field="genericFails"
        :hint="t(phrases.genericHint)"
      >
        <ul class="plain-list stack tight">
          <GenericRule v-for="rule in pack.generic_fails" :key="rule.id" :rule />
        </ul>
      </FieldFrame>
      <ScoringFields :answer="gold.answer" />
      <FieldFrame v-slot="{ label }" field="prose" :hint="t(phrases.notesHint)">
        <TextBox
          :text="gold.proseBefore"
          :label
          :rows="2"
          :readonly="goldLocked"
          @edit="editGold({ proseBefore: $event })"
        />
        <TextBox
          v-if="gold.proseAfter"
          :text="gold.proseAfter"
          :label="`${label} 2`"
          :readonly="goldLocked"
          @edit="editGold({ proseAfter: $event })"
        />
      </FieldFrame>
    </template>
    <EmptyState
      v-else
      :icon="KeyRound"
      :title="t(cases.noGold)"
      :text="t(phrases.noGoldText)"
      data-field="accepted_main_hypotheses"
    >
      <UiButton v-if="!readonly" @click="begin">{{ t(phrases.writeGold) }}</UiButton>
    </EmptyState>
    <IdealField v-if="workspace.can('author', 'committee')" />
  </EditorPane>
</template>
