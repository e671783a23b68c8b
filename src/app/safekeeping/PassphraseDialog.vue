<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { access } from '#app/locales/safekeeping'
import { welcome } from '#app/locales/welcome'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import NewPassphrase from '#app/workspace/NewPassphrase.vue'

const emit = defineEmits<{ close: [] }>()

const current = ref('')
const next = ref('')

const save = useAction(async () => {
  await host.workspace.changePassphrase(current.value, next.value)
  notify(access.changed)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(access.change)"
    :confirm="t(common.save)"
    :action="save"
    @close="emit('close')"
  >
    <UiField v-slot="control" :label="t(access.current)"
      ><input v-model="current" v-bind="control" type="password" required
    /></UiField>
    <NewPassphrase v-model="next" :label="t(welcome.newPassphrase)" />
  </UiDialog>
</template>
