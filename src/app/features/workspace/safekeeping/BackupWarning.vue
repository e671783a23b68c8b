<script setup lang="ts">
import type { BackupState } from '#host/contract/safekeeping'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { chooseBackupFolder } from './actions'
import { backup } from './safekeeping.phrases'

defineProps<{ state: BackupState }>()
</script>

<template>
  <UiNotice tone="conditional" :title="t(state.folder ? backup.failed : backup.none)">
    {{ t(state.failure ?? backup.noneText) }}
    <template #actions>
      <UiButton @click="chooseBackupFolder">{{ t(backup.choose) }}</UiButton>
    </template>
  </UiNotice>
</template>
