<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { access } from '#app/locales/safekeeping'
import { welcome } from '#app/locales/welcome'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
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
  <UiDialog :title="t(access.change)" @close="emit('close')" @submit="save.run()">
    <UiField v-slot="control" :label="t(access.current)"
      ><input v-model="current" v-bind="control" type="password" required
    /></UiField>
    <NewPassphrase v-model="next" :label="t(welcome.newPassphrase)" />
    <ErrorNotice :error="save.error" />
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton type="submit" variant="primary" :busy="save.busy">{{ t(common.save) }}</UiButton>
    </template>
  </UiDialog>
</template>
