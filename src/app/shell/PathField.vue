<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import type { PathRequest } from '#host/contract/paths'
import { pickPath } from '#app/data/host/pick-path'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiField from '#app/ui/UiField.vue'

/** The box runs right to left, so that a long path loses its start. This keeps its slashes in place. */
const LEFT_TO_RIGHT = '\u200e'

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
    <div class="row unbroken" role="group" :aria-label="label">
      <input
        v-bind="control"
        :value="path && `${LEFT_TO_RIGHT}${path}${LEFT_TO_RIGHT}`"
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
input {
  background: var(--sunken);
  direction: rtl;
  text-align: left;
  text-overflow: ellipsis;
  cursor: pointer;
}
</style>
