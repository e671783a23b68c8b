<script setup lang="ts">
import { t } from '#app/ui/language'
import { coverage } from '../cases.phrases'

defineProps<{ cases: number; approved: number }>()
</script>

<template>
  <b v-if="cases">{{ cases }}</b>
  <span v-else class="muted">0</span>
  <span v-if="approved" class="small muted approved"
    >({{ t(coverage.approved, { count: approved }) }})</span
  >
</template>

<style scoped>
.approved {
  display: inline-block;
  margin-left: var(--space-1);
}
</style>
