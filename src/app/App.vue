<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { connection } from './data/host/client'
import { pathQuestion } from './data/host/pick-path'
import { useIndex } from './data/index/store'
import { useWorkspace } from './data/workspace'
import PacketDrop from './features/packets/PacketDrop.vue'
import StorageBanner from './features/workspace/safekeeping/StorageBanner.vue'
import WelcomeScreen from './features/workspace/welcome/WelcomeScreen.vue'
import AboutDialog from './shell/about/AboutDialog.vue'
import { checkShown } from './shell/guidance'
import PathPicker from './shell/PathPicker.vue'
import ShellPanels from './shell/ShellPanels.vue'
import ToastStack from './shell/ToastStack.vue'
import { useNativeMenu } from './shell/use-native-menu'
import WorkspaceShell from './shell/WorkspaceShell.vue'
import { common } from './ui/common.phrases'
import { t } from './ui/language'
import UiButton from './ui/UiButton.vue'
import UiNotice from './ui/UiNotice.vue'
import { useAction } from './ui/use-action'

const CheckDialog = defineAsyncComponent(() => import('./features/support/CheckDialog.vue'))

const workspace = useWorkspace()
const isIndexed = computed(() => useIndex().ready)
const isAtWork = computed(() => workspace.open && !workspace.open.unkeptKey)
useNativeMenu()

const connect = useAction(workspace.refresh)
void connect.run()
</script>

<template>
  <div class="app filling">
    <StorageBanner :key="`banner ${connection.seat}`" />
    <UiNotice v-if="connect.error" banner tone="fail" role="alert">
      {{ t(connect.error) }}
      <template #actions
        ><UiButton @click="connect.run()">{{ t(common.tryAgain) }}</UiButton></template
      >
    </UiNotice>
    <!-- Keyed by seat, so that nothing on screen outlives the member who opened it. -->
    <WorkspaceShell v-if="isAtWork && isIndexed" :key="connection.seat" />
    <WelcomeScreen v-else-if="workspace.state && !isAtWork" :state="workspace.state" />
  </div>
  <ShellPanels :key="connection.seat" />
  <AboutDialog />
  <CheckDialog v-if="checkShown" @close="checkShown = false" />
  <PathPicker v-if="pathQuestion" :request="pathQuestion" @answer="pathQuestion.answer" />
  <PacketDrop />
  <ToastStack />
</template>

<style scoped>
.app {
  height: 100%;
}
</style>
