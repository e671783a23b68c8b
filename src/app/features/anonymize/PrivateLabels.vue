<script setup lang="ts">
import { Lock } from '@lucide/vue'
import type { CasePrivacy } from '#core/model/privacy.schema'
import { t } from '#app/ui/language'
import { fieldName } from './field-name'
import { findings as phrases } from './findings.phrases'

defineProps<{ privacy: CasePrivacy }>()
</script>

<template>
  <details class="card private">
    <summary><Lock /> {{ t(phrases.labels, { count: privacy.labels.length }) }}</summary>
    <dl class="small">
      <template v-for="({ label, original }, index) in privacy.labels" :key="index">
        <dt>{{ label }}</dt>
        <dd>{{ original }}</dd>
      </template>
    </dl>
    <details v-for="(text, field) in privacy.originals" :key="field" class="small">
      <summary>{{ t(phrases.original, { field: fieldName(field) }) }}</summary>
      <p class="prose">{{ text }}</p>
    </details>
  </details>
</template>

<style scoped>
.card {
  padding: var(--space-2) var(--space-3);
}
.card > summary {
  color: var(--private);
}
svg {
  vertical-align: -2px;
}
dl {
  display: grid;
  grid-template-columns: fit-content(50%) 1fr;
  gap: var(--space-1) var(--space-3);
  margin: var(--space-2) 0;
  overflow-wrap: anywhere;
}
dt {
  font-weight: 500;
}
</style>
