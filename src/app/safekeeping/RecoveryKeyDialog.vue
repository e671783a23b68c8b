<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { access } from '#app/locales/safekeeping'
import { welcome } from '#app/locales/welcome'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import RecoveryKey from '#app/workspace/RecoveryKey.vue'

defineProps<{ name: string }>()
const emit = defineEmits<{ close: [] }>()

const passphrase = ref('')
const recoveryKey = ref<string>()
const make = useAction(async () => {
  recoveryKey.value = await host.workspace.replaceRecoveryKey(passphrase.value)
})
</script>

<template>
  <UiDialog
    v-if="recoveryKey"
    :title="t(welcome.recoveryTitle)"
    :width="620"
    @close="emit('close')"
  >
    <RecoveryKey :name :recovery-key @done="emit('close')" />
  </UiDialog>
  <UiDialog
    v-else
    :title="t(access.replaceKey)"
    :confirm="t(access.makeKey)"
    :action="make"
    @close="emit('close')"
  >
    <p>{{ t(access.replaceKeyText) }}</p>
    <UiField v-slot="control" :label="t(access.current)">
      <input v-model="passphrase" v-bind="control" type="password" required />
    </UiField>
  </UiDialog>
</template>

<style>
/* The sheet is printed alone, without the screen behind it. */
@media print {
  body:has(dialog figure output) {
    visibility: hidden;
  }
  dialog:has(figure output) {
    visibility: visible;
  }
  dialog:has(figure output)::backdrop {
    display: none;
  }
}
</style>
