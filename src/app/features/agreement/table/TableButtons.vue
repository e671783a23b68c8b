<script setup lang="ts">
import { Sheet, Undo2 } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import { useCommands } from '#app/shell/guidance'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { agreement } from '../agreement.phrases'
import { useAgreement } from '../store'
import MappingDialog from './MappingDialog.vue'

const store = useAgreement()
const file = shallowRef<File>()
const picker = useFileDialog({ accept: '.csv,.tsv,.txt,.xlsx', multiple: false, reset: true })
picker.onChange((files) => (file.value = files?.[0] ?? file.value))
useCommands(() => [{ name: agreement.openTable, run: () => picker.open() }])
</script>

<template>
  <UiButton v-if="store.table" :icon="Undo2" @click="store.table = undefined">{{
    t(agreement.closeTable)
  }}</UiButton>
  <UiButton :icon="Sheet" @click="picker.open()">{{ t(agreement.openTable) }}</UiButton>
  <MappingDialog v-if="file" :file @close="file = undefined" />
</template>
