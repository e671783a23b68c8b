<script setup lang="ts">
import { rulePhrases } from '#core/locales/case-fields'
import type { Severity } from '#core/rubric/pack.schema'
import { t } from '#app/language'
import UiBadge from '#app/ui/UiBadge.vue'

defineProps<{ severity: Severity }>()
</script>

<template>
  <UiBadge :tone="severity === 'critical' ? 'fail' : 'conditional'">{{
    t(rulePhrases[severity])
  }}</UiBadge>
</template>
