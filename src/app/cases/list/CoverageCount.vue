<script setup lang="ts">
import { t } from '#app/language'
import { coverage } from '#app/locales/cases'

defineProps<{ cases: number; approved: number }>()
</script>

<template>
  <b v-if="cases">{{ cases }}</b>
  <span v-else class="muted">0</span>
  <span v-if="approved" class="small muted">
    · {{ t(coverage.approved, { count: approved }) }}</span
  >
</template>
