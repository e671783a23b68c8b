<script setup lang="ts">
import type { GoldAnswer } from '#core/model/case.schema'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import { caseTerms } from '../help.phrases'
import BoundField from './BoundField.vue'
import FieldFrame from './FieldFrame.vue'
import TextList from './TextList.vue'

defineProps<{ answer: GoldAnswer }>()

const { pack, details, goldLocked, editDetails } = useEditor()
</script>

<template>
  <FieldFrame field="checklists" :hint="t(phrases.checklistsHint)">
    <template v-for="{ key, name } in pack.criteria" :key>
      <details
        v-if="!goldLocked || details.checklists?.[key]?.length"
        :open="goldLocked || undefined"
      >
        <summary>
          {{ t(name) }}
          <span v-if="details.checklists?.[key]?.length" class="muted"
            >({{ details.checklists[key].length }})</span
          >
        </summary>
        <TextList
          class="points"
          :texts="details.checklists?.[key]"
          :name="t(phrases.pointFor, { name })"
          @edit="editDetails({ checklists: { ...details.checklists, [key]: $event } })"
        />
      </details>
    </template>
    <span v-if="goldLocked && !details.checklists" class="muted">–</span>
  </FieldFrame>
  <div class="columns" style="--column: 140px">
    <BoundField field="rubric_floor" :bound="answer.rubric_floor" :term="caseTerms.bounds" />
    <BoundField field="rubric_ceiling" :bound="answer.rubric_ceiling" />
  </div>
</template>

<style scoped>
.points {
  margin: var(--space-1) 0 var(--space-1) var(--space-4);
}
</style>
