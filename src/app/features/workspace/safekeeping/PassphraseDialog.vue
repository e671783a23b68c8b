<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import NewPassphrase from '../NewPassphrase.vue'
import { welcome } from '../welcome.phrases'
import { access } from './safekeeping.phrases'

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
