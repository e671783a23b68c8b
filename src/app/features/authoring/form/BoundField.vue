<script setup lang="ts">
import { ref, watch } from 'vue'
import { maxTotal } from '#core/model/pack'
import { t } from '#app/ui/language'
import type { Term } from '#app/ui/term'
import UiNumber from '#app/ui/UiNumber.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import FieldFrame from './FieldFrame.vue'

const { field, bound } = defineProps<{
  field: 'rubric_floor' | 'rubric_ceiling'
  bound: number
  term?: Term
}>()

const { pack, goldLocked, editAnswer } = useEditor()
const typed = ref<number | undefined>(bound)
watch(
  () => bound,
  () => (typed.value = bound),
)

function edit(value?: number) {
  typed.value = value
  // A box that is empty halfway through typing leaves the bound as it was.
  if (value !== undefined && Number.isSafeInteger(value) && value >= 0)
    editAnswer({ [field]: value })
}
</script>

<template>
  <FieldFrame v-slot="{ label }" :field :term>
    <UiNumber
      :model-value="typed"
      whole
      :aria-label="label"
      :readonly="goldLocked"
      @update:model-value="edit"
      @blur="typed = bound"
    />
    <p class="small muted">{{ t(phrases[field], { most: maxTotal(pack) }) }}</p>
  </FieldFrame>
</template>
