<script setup lang="ts">
import { KeyRound, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { IDLE_MINUTES } from '#host/contract/safekeeping'
import type { OpenWorkspace } from '#host/contract/workspace'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import { showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import PassphraseDialog from './PassphraseDialog.vue'
import RecoveryKeyDialog from './RecoveryKeyDialog.vue'
import { access } from './safekeeping.phrases'

const { open } = defineProps<{ open: OpenWorkspace }>()

const workspace = useWorkspace()
const dialog = ref<'passphrase' | 'key'>()
const idleMinutes = computed({
  get: () => open.idleMinutes,
  set: (minutes) =>
    void workspace.force(() => host.workspace.setIdleMinutes(minutes)).catch(showFailure),
})
</script>

<template>
  <section class="card stack">
    <h2>{{ t(access.title) }}</h2>
    <p v-if="open.unprotected" class="muted">{{ t(access.example) }}</p>
    <template v-else>
      <SelectField v-model="idleMinutes" :label="t(access.idle)" :hint="t(access.idleHint)">
        <option v-for="minutes in IDLE_MINUTES" :key="minutes" :value="minutes">
          {{ t(access.minutes, { minutes }) }}
        </option>
      </SelectField>
      <div class="row">
        <UiButton :icon="KeyRound" @click="dialog = 'passphrase'">{{ t(access.change) }}</UiButton>
        <UiButton v-if="open.mayReplaceRecoveryKey" :icon="Printer" @click="dialog = 'key'">{{
          t(access.replaceKey)
        }}</UiButton>
      </div>
    </template>
    <PassphraseDialog v-if="dialog === 'passphrase'" @close="dialog = undefined" />
    <RecoveryKeyDialog v-if="dialog === 'key'" @close="dialog = undefined" />
  </section>
</template>

<style scoped>
section :deep(select) {
  max-width: 200px;
}
</style>
