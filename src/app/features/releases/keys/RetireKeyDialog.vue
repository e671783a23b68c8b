<script setup lang="ts">
import type { KeyRow } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { keeping } from '../published.phrases'

// A member's key is retired. An outsider's, which has no member, is no longer trusted.
const { row } = defineProps<{ row: KeyRow }>()
const emit = defineEmits<{ close: [] }>()

const retire = useAction(async () => {
  await (row.member ? host.releases.retireKey(row.key.x) : host.releases.distrust(row.key.x))
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="row.member ? t(keeping.retireTitle, { id: row.member }) : t(keeping.distrustTitle)"
    :confirm="t(row.member ? keeping.retire : keeping.distrust)"
    danger
    :action="retire"
    @close="emit('close')"
  >
    <p>{{ t(row.member ? keeping.retireText : keeping.distrustText) }}</p>
  </UiDialog>
</template>
