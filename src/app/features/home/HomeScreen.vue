<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { computed } from 'vue'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { hiddenCount } from '#app/features/grading/hidden'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { usePackets } from '#app/features/packets/store'
import { backupNews } from '#app/features/workspace/safekeeping/actions'
import BackupWarning from '#app/features/workspace/safekeeping/BackupWarning.vue'
import OtherEditions from '#app/shell/OtherEditions.vue'
import CountTiles from '#app/ui/CountTiles.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { home } from './home.phrases'
import { nextSteps, progressOf, type Progress } from './next-steps'
import NextSteps from './NextSteps.vue'
import TaskList from './TaskList.vue'

const TOTALS = ['cases', 'responses'] as const
const SHARES = ['scored', 'doubleScored', 'judged'] as const

const workspace = useWorkspace()
const index = useIndex()
const packets = usePackets()

const isBackedUp = computed(() => workspace.open?.backup.folder && !workspace.open.backup.failure)
const progress = computed(() => progressOf(index.rows))
const tiles = computed(() => {
  const tile = (name: keyof Progress) => ({ name: t(home[name]), count: progress.value[name] })
  const whole = progress.value.responses
  return [...TOTALS.map(tile), ...SHARES.map((name) => ({ ...tile(name), whole }))]
})
const steps = computed(() =>
  workspace.member
    ? nextSteps(workspace.member, progress.value, {
        isRemote: packets.overview?.side === 'member',
        hasHidden: hiddenCount() > 0,
      })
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
    <TaskList :say-none="progress.cases > 0 || !steps.length" />
    <OtherEditions />
    <HiddenNotice />
    <NextSteps v-if="steps.length" :title="t(progress.cases ? home.next : home.first)" :steps />
    <section v-if="progress.cases && workspace.can('committee')" class="stack tight">
      <h2>{{ t(home.overview) }}</h2>
      <CountTiles :tiles />
    </section>
  </ScreenFrame>
</template>
