<script setup lang="ts">
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { joining } from './packets.phrases'
import { usePackets } from './store'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const store = usePackets()

function renew() {
  void store.invite.run(id, true)
  emit('close')
}
</script>

<template>
  <UiDialog
    :title="t(joining.newKeys, { id })"
    :confirm="t(joining.saveNewInvitation)"
    @close="emit('close')"
    @submit="renew"
  >
    <p>{{ t(joining.newKeysText, { id }) }}</p>
    <UiNotice tone="conditional">{{ t(joining.newKeysWarning, { id }) }}</UiNotice>
  </UiDialog>
</template>
