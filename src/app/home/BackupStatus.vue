<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import type { BackupState } from '#host/contract/safekeeping'
import { dateTime, t } from '#app/language'
import { backup } from '#app/locales/safekeeping'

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
