<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { computed } from 'vue'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { usePackets } from '#app/features/packets/store'
import { backupNews } from '#app/features/workspace/safekeeping/actions'
import BackupWarning from '#app/features/workspace/safekeeping/BackupWarning.vue'
import OtherEditions from '#app/shell/OtherEditions.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import EditionPath from './EditionPath.vue'
import { home } from './home.phrases'
import { nextSteps } from './next-steps'
import NextSteps from './NextSteps.vue'
import TaskList from './TaskList.vue'

const workspace = useWorkspace()
const index = useIndex()
const packets = usePackets()

const isBackedUp = computed(() => workspace.open?.backup.folder && !workspace.open.backup.failure)
const hasCases = computed(() => index.rows.length > 0)
const hasPath = computed(() => hasCases.value && workspace.can('committee'))
const steps = computed(() =>
  workspace.member && !hasPath.value
    ? nextSteps(workspace.member, packets.overview?.side === 'member')
    : [],
)
</script>

<template>
  <ScreenFrame v-if="workspace.open" :title="t(home.name)">
    <template #beside>
      <span v-if="!workspace.open.unprotected" class="muted">{{ workspace.open.name }}</span>
    </template>
    <template v-if="isBackedUp" #actions>
      <ShieldCheck class="text-pass" />
      <RouterLink to="/safekeeping" class="small muted">{{
        t(backupNews(workspace.open.backup))
      }}</RouterLink>
    </template>
    <UiNotice v-if="workspace.open.unprotected" tone="accent" :title="t(home.exampleTitle)">
      {{ t(home.exampleText) }}
    </UiNotice>
    <BackupWarning v-else-if="!isBackedUp" :state="workspace.open.backup" />
    <EditionPath v-if="hasPath" />
    <TaskList :say-none="!hasPath && (hasCases || !steps.length)" />
    <OtherEditions />
    <HiddenNotice />
    <NextSteps v-if="steps.length" :title="t(hasCases ? home.next : home.first)" :steps />
  </ScreenFrame>
</template>
