<script setup lang="ts">
import type { Localized } from '#core/lib/text/message'
import { t } from '#app/ui/language'
import EntryList from './EntryList.vue'
import LocalizedInput from './LocalizedInput.vue'
import { rubric } from './packs.phrases'

defineProps<{ label: string }>()
const entries = defineModel<{ key: string; name: Localized }[]>({ required: true })
</script>

<template>
  <EntryList
    v-slot="{ entry }"
    v-model="entries"
    :label
    :blank="() => ({ key: '', name: { es: '', en: '' } })"
  >
    <input v-model.trim="entry.key" :aria-label="t(rubric.key)" :placeholder="t(rubric.key)" />
    <LocalizedInput v-model="entry.name" :label="t(rubric.title)" />
  </EntryList>
</template>

<style scoped>
input {
  width: 160px;
}
</style>
