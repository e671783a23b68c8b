<script setup lang="ts">
import { randomKey } from '#core/journal/record'
import type { GoldAnswer } from '#core/model/case.schema'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import EntryList from './EntryList.vue'
import FieldFrame from './FieldFrame.vue'
import TextBox from './TextBox.vue'

defineProps<{ answer: GoldAnswer }>()

const { details, goldLocked, editAnswer, editDetails } = useEditor()
</script>

<template>
  <FieldFrame field="accepted_recommended_actions">
    <EntryList
      v-slot="{ entry, label, set }"
      :entries="answer.accepted_recommended_actions"
      :blank="() => ({ action: '', rationale: '' })"
      :name="t(phrases.action)"
      @edit="editAnswer({ accepted_recommended_actions: $event })"
    >
      <TextBox
        :text="entry.action"
        :label
        :placeholder="t(phrases.actionHint)"
        :readonly="goldLocked"
        @edit="set({ ...entry, action: $event })"
      />
      <TextBox
        :caption="t(phrases.reason)"
        :text="entry.rationale"
        :label="t(phrases.reasonFor, { name: label })"
        :placeholder="t(phrases.rationaleHint)"
        :readonly="goldLocked"
        @edit="set({ ...entry, rationale: $event })"
      />
    </EntryList>
  </FieldFrame>
  <FieldFrame field="waysToAct" :hint="t(phrases.waysHint)">
    <EntryList
      v-slot="{ entry, label, set }"
      :entries="details.waysToAct ?? []"
      :blank="() => ({ id: randomKey(), name: '', description: '' })"
      :name="t(phrases.way)"
      @edit="editDetails({ waysToAct: $event })"
    >
      <TextBox
        :text="entry.name"
        :label
        :placeholder="t(phrases.wayHint)"
        :readonly="goldLocked"
        @edit="set({ ...entry, name: $event })"
      />
      <TextBox
        :caption="t(phrases.detail)"
        :text="entry.description"
        :label="t(phrases.detailOf, { name: label })"
        :placeholder="t(phrases.wayDetailHint)"
        :readonly="goldLocked"
        @edit="set({ ...entry, description: $event })"
      />
    </EntryList>
  </FieldFrame>
</template>
