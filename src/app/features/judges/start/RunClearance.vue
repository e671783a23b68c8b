<script setup lang="ts">
import type { Preparation, RunRequest } from '#host/contract/judges'
import { t } from '#app/ui/language'
import UiField from '#app/ui/UiField.vue'
import { runStart } from '../runs.phrases'
import WhereItGoes from './WhereItGoes.vue'

defineProps<{ preparation: Preparation; kind: RunRequest['kind'] }>()
defineEmits<{ show: [] }>()
const waiver = defineModel<string>({ required: true })
</script>

<template>
  <WhereItGoes :preparation :kind @show="$emit('show')" />
  <UiField
    v-if="preparation.needWaiver.length"
    v-slot="control"
    :label="t(runStart.waiver, { count: preparation.needWaiver.length })"
    :hint="t(runStart.waiverHint, { cases: preparation.needWaiver.join(', ') })"
    ><input v-model="waiver" v-bind="control" required
  /></UiField>
</template>
