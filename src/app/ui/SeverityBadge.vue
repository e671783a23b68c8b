<script setup lang="ts">
import { rulePhrases } from '#core/features/authoring/case-fields.phrases'
import type { Severity } from '#core/model/pack.schema'
import { t } from './language'
import UiBadge from './UiBadge.vue'

defineProps<{ severity: Severity }>()
</script>

<template>
  <UiBadge :tone="severity === 'critical' ? 'fail' : 'conditional'">{{
    t(rulePhrases[severity])
  }}</UiBadge>
</template>
