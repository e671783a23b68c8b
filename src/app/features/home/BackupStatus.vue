<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import type { BackupState } from '#host/contract/safekeeping'
import { backup } from '#app/features/workspace/safekeeping/safekeeping.phrases'
import { dateTime, t } from '#app/ui/language'

defineProps<{ state: BackupState }>()
</script>

<template>
  <div class="row small muted">
    <ShieldCheck class="safe" />
    <RouterLink to="/safekeeping">{{
      state.copiedAt ? t(backup.copied, { when: dateTime(state.copiedAt) }) : t(backup.copying)
    }}</RouterLink>
  </div>
</template>

<style scoped>
.safe {
  color: var(--pass);
}
a {
  color: inherit;
}
</style>
