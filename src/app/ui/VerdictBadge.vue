<script setup lang="ts">
import type { Verdict } from '#core/model/verdict'
import { verdictPhrases } from '#core/model/verdict.phrases'
import { t } from './language'
import { VERDICT_ICONS, VERDICT_TONES } from './tone'
import UiBadge from './UiBadge.vue'

defineProps<{ verdict: Verdict }>()
</script>

<template>
  <UiBadge :tone="VERDICT_TONES[verdict]" :icon="VERDICT_ICONS[verdict]">{{
    t(verdictPhrases[verdict])
  }}</UiBadge>
</template>
