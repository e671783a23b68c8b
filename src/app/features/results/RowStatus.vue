<script setup lang="ts">
import { words } from '#core/features/agreement/words.phrases'
import type { BoardRow } from '#core/features/audit/rows'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'

const TONES = {
  Eligible: 'pass',
  Disqualified: 'fail',
  Pending: 'conditional',
  Incomplete: 'neutral',
} as const

defineProps<{ status: BoardRow['status'] }>()
</script>

<template>
  <UiBadge :tone="TONES[status]">{{ t(words[status]) }}</UiBadge>
</template>
