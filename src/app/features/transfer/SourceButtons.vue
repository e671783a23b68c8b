<script setup lang="ts">
import { FileArchive, FolderPlus } from '@lucide/vue'
import type { PathRequest } from '#host/contract/paths'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { importing } from './transfer.phrases'

defineProps<{ first?: boolean; disabled?: boolean }>()
const emit = defineEmits<{ add: [request: PathRequest] }>()
</script>

<template>
  <UiButton
    :variant="first ? 'primary' : 'normal'"
    :icon="FolderPlus"
    :disabled
    @click="emit('add', { kind: 'folder', title: t(importing.addFolder) })"
    >{{ t(importing.addFolder) }}</UiButton
  >
  <UiButton
    :icon="FileArchive"
    :disabled
    @click="emit('add', { kind: 'file', title: t(importing.addZip), extensions: ['zip'] })"
    >{{ t(importing.addZip) }}</UiButton
  >
</template>
