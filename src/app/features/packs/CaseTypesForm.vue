<script setup lang="ts">
import { t } from '#app/ui/language'
import EntryList from './EntryList.vue'
import LocalizedInput from './LocalizedInput.vue'
import { rubric } from './packs.phrases'
import { usePackForm } from './store'

const form = usePackForm()
const blank = () => ({ key: '', name: { es: '', en: '' }, guidance: { es: '', en: '' } })
</script>

<template>
  <EntryList
    v-slot="{ entry }"
    v-model="form.pack.case_types"
    cards
    :label="t(rubric.case_types)"
    :blank
  >
    <div class="row">
      <input v-model.trim="entry.key" :aria-label="t(rubric.key)" :placeholder="t(rubric.key)" />
      <LocalizedInput v-model="entry.name" :label="t(rubric.title)" />
    </div>
    <div class="row"><LocalizedInput v-model="entry.guidance" :label="t(rubric.guidance)" /></div>
  </EntryList>
</template>

<style scoped>
input {
  width: 160px;
}
</style>
