<script setup lang="ts">
import { Lock } from '@lucide/vue'
import type { CasePrivacy } from '#core/model/privacy.schema'
import { t } from '#app/ui/language'
import { fieldName } from './field-name'
import { findings as phrases } from './findings.phrases'

defineProps<{ privacy: CasePrivacy }>()
</script>

<template>
  <details class="card slim private">
    <summary class="text-private">
      <Lock /> {{ t(phrases.labels, { count: privacy.labels.length }) }}
    </summary>
    <dl class="definitions small">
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
svg {
  vertical-align: -2px;
}
dl {
  margin: var(--space-2) 0;
  --terms: 50%;
}
</style>
