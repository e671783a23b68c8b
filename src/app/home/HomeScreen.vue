<script setup lang="ts">
import { FolderInput, Sprout } from '@lucide/vue'
import HiddenNotice from '#app/grading/HiddenNotice.vue'
import { useIndex } from '#app/index/store'
import { t } from '#app/language'
import { home } from '#app/locales/home'
import { useSections } from '#app/shell/use-sections'
import EmptyState from '#app/ui/EmptyState.vue'
import ProblemList from '#app/ui/ProblemList.vue'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useWorkspace } from '#app/workspace/store'
import BackupStatus from './BackupStatus.vue'
import BenchmarkOverview from './BenchmarkOverview.vue'
import TaskList from './TaskList.vue'

const workspace = useWorkspace()
const index = useIndex()
const sections = useSections()
</script>

<template>
  <ScreenFrame v-if="workspace.open" :title="t(home.name)">
    <template #beside
      ><span v-if="!workspace.open.unprotected" class="muted">{{
        workspace.open.name
      }}</span></template
    >
    <UiNotice v-if="workspace.open.unprotected" tone="accent" :title="t(home.exampleTitle)">{{
      t(home.exampleText)
    }}</UiNotice>
    <BackupStatus v-else :state="workspace.open.backup" />
    <div v-if="workspace.open.problems.length" class="card">
      <ProblemList :problems="workspace.open.problems" />
    </div>
    <template v-if="index.rows.length || sections.some(({ tasks }) => tasks.length)">
      <TaskList />
      <HiddenNotice />
      <BenchmarkOverview v-if="index.rows.length && workspace.can('committee')" />
    </template>
    <EmptyState v-else :icon="Sprout" :title="t(home.emptyTitle)" :text="t(home.emptyText)">
      <UiButton
        v-if="workspace.can('committee')"
        variant="primary"
        :icon="FolderInput"
        to="/files/import"
        >{{ t(home.import) }}</UiButton
      >
      <UiButton v-if="workspace.can('author')" to="/cases">{{ t(home.write) }}</UiButton>
    </EmptyState>
  </ScreenFrame>
</template>
