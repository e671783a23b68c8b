<script setup lang="ts">
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import { cases } from './cases.phrases'

defineProps<{ fixed?: boolean; familyHint?: string }>()
const family = defineModel<string>('family', { required: true })
const version = defineModel<string>('version')

const index = useIndex()
</script>

<template>
  <SelectField v-model="family" :label="t(cases.family)" :hint="familyHint" :disabled="fixed">
    <option v-for="{ key, name } in index.pack.families" :key :value="key">
      {{ t(name) }} ({{ key }})
    </option>
  </SelectField>
  <TextField
    v-if="version !== undefined"
    v-model.trim="version"
    :label="t(cases.edition)"
    :hint="t(cases.editionHint)"
    :disabled="fixed"
    required
  />
</template>
