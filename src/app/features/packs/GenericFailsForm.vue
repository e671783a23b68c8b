<script setup lang="ts">
import type { GenericFail } from '#core/model/pack.schema'
import { t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import EntryList from './EntryList.vue'
import LocalizedInput from './LocalizedInput.vue'
import { rubric } from './packs.phrases'
import { usePackForm } from './store'

const form = usePackForm()

function blank(): GenericFail {
  const id = String(Math.max(0, ...form.pack.generic_fails.map((rule) => Number(rule.id) || 0)) + 1)
  return {
    id,
    description: { es: '', en: '' },
    severity: 'recoverable',
    optional: false,
    by_omission: false,
  }
}
</script>

<template>
  <EntryList
    v-slot="{ entry }"
    v-model="form.pack.generic_fails"
    cards
    :label="t(rubric.generic_fails)"
    :blank
  >
    <div class="row top">
      <input v-model.trim="entry.id" class="id" :aria-label="t(rubric.number)" />
      <LocalizedInput v-model="entry.description" :label="t(rubric.description)" />
    </div>
    <div class="row ticks">
      <UiChoice
        v-model="entry.severity"
        true-value="critical"
        false-value="recoverable"
        :label="t(rubric.critical)"
      />
      <UiChoice
        v-for="field in ['optional', 'by_omission'] as const"
        :key="field"
        v-model="entry[field]"
        :label="t(rubric[field])"
      />
    </div>
  </EntryList>
</template>

<style scoped>
.id {
  width: 52px;
}
</style>
