<script setup lang="ts">
import type { Phrase } from '#core/lib/text/message'
import PathField from '#app/shell/PathField.vue'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import type { Action } from '#app/ui/use-action'
import { welcome } from '../welcome.phrases'

// However a workspace is made, it asks for a backup, and its button says when there is none.
defineProps<{ title: string; action: Action<[]>; withBackup: Phrase; withoutBackup: Phrase }>()
const emit = defineEmits<{ back: [] }>()
const backupFolder = defineModel<string>('backupFolder')
</script>

<template>
  <form class="card roomy stack" autocomplete="off" @submit.prevent="action.run()">
    <h1>{{ title }}</h1>
    <slot />
    <PathField v-model="backupFolder" :label="t(welcome.backup)" :hint="t(welcome.backupHint)" />
    <ErrorNotice :error="action.error" />
    <div class="row spread">
      <UiButton variant="quiet" @click="emit('back')">{{ t(common.back) }}</UiButton>
      <UiButton type="submit" :variant="backupFolder ? 'primary' : 'normal'" :busy="action.busy">
        {{ t(backupFolder ? withBackup : withoutBackup) }}
      </UiButton>
    </div>
  </form>
</template>
