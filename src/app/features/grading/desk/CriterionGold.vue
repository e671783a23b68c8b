<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import type { Criterion } from '#core/model/pack.schema'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import { desk } from '../desk.phrases'
import GoldPart from './GoldPart.vue'
import { useForm } from './marking'

const { criterion } = defineProps<{ criterion: Criterion }>()

const { gradingItem, marking } = useForm()
const checklist = gradingItem.guide.checklists[criterion.key] ?? []
const ticked = computed({
  get: () => marking.marks.criteria[criterion.key]?.ticked ?? [],
  set: (items) => marking.setCriterion(criterion.key, { ticked: items }),
})
</script>

<template>
  <div
    v-if="criterion.gold_fields.length || checklist.length"
    class="card slim private stack tight"
  >
    <Lock class="text-private" role="img" :aria-label="t(common.private)" />
    <GoldPart
      v-for="field in criterion.gold_fields"
      :key="field"
      :gold="gradingItem.guide.gold"
      :field
    />
    <fieldset v-if="checklist.length" :disabled="!marking.isOpen(criterion.key)">
      <legend class="small text-private">{{ t(desk.checklist) }}</legend>
      <UiChoice
        v-for="item in checklist"
        :key="item"
        v-model="ticked"
        :value="item"
        :label="item"
      />
    </fieldset>
  </div>
</template>

<style scoped>
.card {
  position: relative;
  font-size: 13px;
}
.card > svg {
  position: absolute;
  top: 10px;
  right: 10px;
  width: 13px;
  height: 13px;
}
legend {
  margin: 0;
  font-weight: 600;
}
</style>
