<script setup lang="ts">
import { FolderOpen, RefreshCw } from '@lucide/vue'
import type { BackupState } from '#host/contract/safekeeping'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import { useAction } from '#app/ui/use-action'
import { backupNews, chooseBackupFolder } from './actions'
import BackupWarning from './BackupWarning.vue'
import GoodNews from './GoodNews.vue'
import { backup } from './safekeeping.phrases'

defineProps<{ state: BackupState; isExample: boolean }>()

const workspace = useWorkspace()
const copy = useAction(() => workspace.change(() => host.workspace.backUpNow()))
</script>

<template>
  <section class="card stack">
    <UiHeading :title="t(backup.title)" :text="t(backup.how)" />
    <p v-if="isExample && !state.folder">{{ t(backup.example) }}</p>
    <BackupWarning v-else-if="!state.folder || state.failure" :state />
    <GoodNews v-else>
      {{ t(backupNews(state)) }}
      <p class="small muted">{{ state.folder }}</p>
    </GoodNews>
    <ErrorNotice :error="copy.error" />
    <div v-if="state.folder || isExample" class="row">
      <UiButton v-if="state.folder" :icon="RefreshCw" :action="copy">{{ t(backup.now) }}</UiButton>
      <UiButton v-if="!state.failure" :icon="FolderOpen" @click="chooseBackupFolder">{{
        t(state.folder ? backup.change : backup.choose)
      }}</UiButton>
    </div>
  </section>
</template>
