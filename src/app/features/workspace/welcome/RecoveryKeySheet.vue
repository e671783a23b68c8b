<script setup lang="ts">
import { t } from '#app/ui/language'
import { welcome } from '../welcome.phrases'
import RecoveryKey from './RecoveryKey.vue'

defineProps<{ name: string; recoveryKey: string }>()
const emit = defineEmits<{ done: [] }>()
</script>

<template>
  <div class="card stack sheet">
    <h1>{{ t(welcome.recoveryTitle) }}</h1>
    <RecoveryKey :name :recovery-key @done="emit('done')" />
  </div>
</template>

<style scoped>
.sheet {
  padding: var(--space-5);
}
</style>
