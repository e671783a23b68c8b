<script setup lang="ts">
import type { GenericFail } from '#core/model/pack.schema'
import { t } from '#app/ui/language'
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
    <div class="row words">
      <input v-model.trim="entry.id" class="id" :aria-label="t(rubric.number)" />
      <LocalizedInput v-model="entry.description" :label="t(rubric.description)" />
    </div>
    <div class="row options">
      <label class="choice"
        ><input
          v-model="entry.severity"
          type="checkbox"
          true-value="critical"
          false-value="recoverable"
        />{{ t(rubric.critical) }}</label
      >
      <label v-for="field in ['optional', 'by_omission'] as const" :key="field" class="choice"
        ><input v-model="entry[field]" type="checkbox" />{{ t(rubric[field]) }}</label
      >
    </div>
  </EntryList>
</template>

<style scoped>
.words {
  align-items: start;
}
.id {
  width: 52px;
}
.options {
  column-gap: var(--space-4);
}
</style>
