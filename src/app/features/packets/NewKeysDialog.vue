<script setup lang="ts">
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { joining } from './packets.phrases'
import { usePackets } from './store'

const { id } = defineProps<{ id: string }>()

const store = usePackets()

// Its outcome shows on the screen, so the dialog does not wait for it.
const renew = () => void store.invite.run(id, true)
</script>

<template>
  <UiDialog
    :title="t(joining.newKeys, { id })"
    :confirm="t(joining.saveNewInvitation)"
    :work="renew"
  >
    <p>{{ t(joining.newKeysText, { id }) }}</p>
    <UiNotice tone="conditional">{{ t(joining.newKeysWarning, { id }) }}</UiNotice>
  </UiDialog>
</template>
