<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import type { PathRequest } from '#host/contract/paths'
import { pickPath } from '#app/host/pick-path'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { fileName } from './file-name'
import UiButton from './UiButton.vue'
import UiField from './UiField.vue'

const { label, kind = 'folder' } = defineProps<{
  label: string
  hint?: string
  kind?: PathRequest['kind']
}>()
const path = defineModel<string>()

async function choose() {
  path.value = (await pickPath({ kind, title: label })) ?? path.value
}
</script>

<template>
  <UiField v-slot="control" :label :hint>
    <div class="path" role="group" :aria-label="label">
      <input
        v-bind="control"
        :value="kind === 'file' && path ? fileName(path) : path"
        :title="path"
        :placeholder="t(kind === 'file' ? common.noFile : common.noFolder)"
        readonly
        tabindex="-1"
        @click="choose"
      />
      <UiButton :icon="FolderOpen" @click="choose">{{ t(common.choose) }}</UiButton>
    </div>
  </UiField>
</template>

<style scoped>
.path {
  display: flex;
  gap: var(--space-2);
}
input {
  background: var(--sunken);
  text-overflow: ellipsis;
  cursor: pointer;
}
</style>
