<script setup lang="ts">
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import UiField from '#app/ui/UiField.vue'
import { cases } from './cases.phrases'

defineProps<{ fixed?: boolean; familyHint?: string }>()
const family = defineModel<string>('family', { required: true })
const version = defineModel<string>('version')

const index = useIndex()
</script>

<template>
  <UiField v-slot="control" :label="t(cases.family)" :hint="familyHint">
    <select v-bind="control" v-model="family" :disabled="fixed">
      <option v-for="{ key, name } in index.pack.families" :key :value="key">
        {{ t(name) }} ({{ key }})
      </option>
    </select>
  </UiField>
  <UiField
    v-if="version !== undefined"
    v-slot="control"
    :label="t(cases.edition)"
    :hint="t(cases.editionHint)"
  >
    <input v-bind="control" v-model.trim="version" :disabled="fixed" required />
  </UiField>
</template>
