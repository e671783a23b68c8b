<script setup lang="ts">
import { computed } from 'vue'
import type { GoldAnswer } from '#core/model/case.schema'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import { caseTerms } from '../help.phrases'
import AnchoredList from './AnchoredList.vue'
import FieldFrame from './FieldFrame.vue'
import TextList from './TextList.vue'

const { answer } = defineProps<{ answer: GoldAnswer }>()

const { pack, goldLocked, editAnswer } = useEditor()
const caseType = computed(() => pack.value.case_types.find(({ key }) => key === answer.case_type))
</script>

<template>
  <FieldFrame v-slot="{ label }" field="case_type">
    <p v-if="goldLocked">{{ caseType ? t(caseType.name) : answer.case_type }}</p>
    <select
      v-else
      :value="answer.case_type"
      :aria-label="label"
      @change="editAnswer({ case_type: ($event.target as HTMLSelectElement).value })"
    >
      <option v-for="{ key, name } in pack.case_types" :key :value="key">{{ t(name) }}</option>
    </select>
    <p v-if="caseType" class="small muted">{{ t(caseType.guidance) }}</p>
  </FieldFrame>
  <FieldFrame field="accepted_main_hypotheses" :term="caseTerms.keyTerms">
    <AnchoredList
      part="hypothesis"
      :entries="answer.accepted_main_hypotheses"
      @edit="editAnswer({ accepted_main_hypotheses: $event })"
    />
  </FieldFrame>
  <FieldFrame field="expected_key_signals">
    <TextList
      :texts="answer.expected_key_signals"
      :name="t(phrases.signal)"
      :placeholder="t(phrases.signalHint)"
      @edit="editAnswer({ expected_key_signals: $event })"
    />
  </FieldFrame>
  <FieldFrame field="non_ignorable_signals" :hint="t(phrases.vitalHint)">
    <TextList
      :texts="answer.non_ignorable_signals"
      :name="t(phrases.vitalSignal)"
      @edit="editAnswer({ non_ignorable_signals: $event })"
    />
  </FieldFrame>
  <FieldFrame field="accepted_requested_data">
    <AnchoredList
      part="datum"
      :entries="answer.accepted_requested_data"
      @edit="editAnswer({ accepted_requested_data: $event })"
    />
  </FieldFrame>
</template>
