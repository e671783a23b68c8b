<script setup lang="ts">
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import AccessCard from './AccessCard.vue'
import BackupCard from './BackupCard.vue'
import FolderCard from './FolderCard.vue'
import RestorePoints from './RestorePoints.vue'
import { safekeeping } from './safekeeping.phrases'

const workspace = useWorkspace()
</script>

<template>
  <ScreenFrame v-if="workspace.open" :title="t(safekeeping.title)">
    <div class="columns" style="--column: 400px">
      <div class="stack">
        <BackupCard :state="workspace.open.backup" :is-example="workspace.open.unprotected" />
        <RestorePoints />
      </div>
      <div class="stack">
        <AccessCard :open="workspace.open" />
        <FolderCard :open="workspace.open" />
      </div>
    </div>
  </ScreenFrame>
</template>
