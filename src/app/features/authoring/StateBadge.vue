<script setup lang="ts">
import { BadgeCheck, Eye, MessageSquareWarning, PencilLine, Snowflake } from '@lucide/vue'
import type { CaseState } from '#core/model/review'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { cases } from './cases.phrases'

defineProps<{ state: CaseState }>()

const LOOKS = {
  draft: { tone: 'neutral', icon: PencilLine },
  inReview: { tone: 'accent', icon: Eye },
  changesRequested: { tone: 'conditional', icon: MessageSquareWarning },
  approved: { tone: 'pass', icon: BadgeCheck },
  frozen: { tone: 'pass', icon: Snowflake },
} as const
</script>

<template>
  <UiBadge v-bind="LOOKS[state]">{{ t(cases[state]) }}</UiBadge>
</template>
