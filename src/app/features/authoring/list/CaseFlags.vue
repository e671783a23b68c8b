<script setup lang="ts">
import { Lock, MessageSquare } from '@lucide/vue'
import { rulePhrases } from '#core/features/authoring/case-fields.phrases'
import type { IndexRow } from '#core/views/index-rows'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { cases } from '../cases.phrases'

defineProps<{ row: IndexRow; unapplied?: boolean }>()
</script>

<template>
  <UiBadge v-if="row.authoring.conflict" tone="fail">{{ t(cases.conflict) }}</UiBadge>
  <UiBadge v-if="row.authoring.sharesNumber" tone="fail">{{ t(cases.sharesNumber) }}</UiBadge>
  <UiBadge v-if="unapplied" tone="conditional">{{ t(cases.unapplied) }}</UiBadge>
  <UiBadge v-if="row.authoring.stale.responses + row.authoring.stale.scorings" tone="conditional">{{
    t(cases.stale)
  }}</UiBadge>
  <UiBadge v-if="row.authoring.calculationsPending">{{ t(cases.calculationsPending) }}</UiBadge>
  <UiBadge v-if="row.authoring.openComments" :icon="MessageSquare">{{
    t(cases.comments, { count: row.authoring.openComments })
  }}</UiBadge>
  <UiBadge v-if="row.sheet.heldOut" tone="private" :icon="Lock">{{
    t(rulePhrases.heldOut)
  }}</UiBadge>
</template>
