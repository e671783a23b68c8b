<script setup lang="ts">
import type { GoldAnswer } from '#core/benchmark/case.schema'
import { maxTotal } from '#core/rubric/pack'
import { t } from '#app/language'
import { formPhrases as phrases } from '#app/locales/case-form'
import { caseTerms } from '#app/locales/case-help'
import { useEditor } from '../editor/use-editor'
import FieldFrame from './FieldFrame.vue'
import TextList from './TextList.vue'

defineProps<{ answer: GoldAnswer }>()

const BOUNDS = ['rubric_floor', 'rubric_ceiling'] as const

const { pack, details, goldLocked, editAnswer, editDetails } = useEditor()

function setBound(bound: (typeof BOUNDS)[number], { target }: Event) {
  const value = (target as HTMLInputElement).valueAsNumber
  // A box that is empty halfway through typing leaves the bound as it was.
  if (Number.isSafeInteger(value) && value >= 0) editAnswer({ [bound]: value })
}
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
    <FieldFrame
      v-for="bound in BOUNDS"
      :key="bound"
      v-slot="{ label }"
      :field="bound"
      :term="bound === 'rubric_floor' ? caseTerms.bounds : undefined"
    >
      <input
        type="number"
        min="0"
        :max="maxTotal(pack)"
        :value="answer[bound]"
        :aria-label="label"
        :readonly="goldLocked"
        @input="setBound(bound, $event)"
        @blur="($event.target as HTMLInputElement).valueAsNumber = answer[bound]"
      />
      <p class="small muted">{{ t(phrases[bound], { most: maxTotal(pack) }) }}</p>
    </FieldFrame>
  </div>
</template>

<style scoped>
.points {
  margin: var(--space-1) 0 var(--space-1) var(--space-4);
}
</style>
