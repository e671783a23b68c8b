<script setup lang="ts">
import { CircleQuestionMark } from '@lucide/vue'
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { WorkspaceState } from '#host/contract/workspace'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import ArrivalNotices from '#app/features/packets/ArrivalNotices.vue'
import { useArrivals } from '#app/features/packets/arrivals'
import { showHelp } from '#app/shell/guidance'
import LanguageSwitch from '#app/shell/LanguageSwitch.vue'
import { shell } from '#app/shell/shell.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import CreateForm from './CreateForm.vue'
import RecoveryKeySheet from './RecoveryKeySheet.vue'
import StartChoices from './StartChoices.vue'
import UnlockForm from './UnlockForm.vue'

const JoinForm = defineAsyncComponent(() => import('./JoinForm.vue'))

const { state } = defineProps<{ state: WorkspaceState }>()

const workspace = useWorkspace()
const arrivals = useArrivals()
const router = useRouter()
/** Set while a workspace is being created: where to go once it exists. */
const destination = shallowRef(state.suggested.name ? '/' : undefined)
const created = shallowRef<{ name: string; recoveryKey: string }>()
const sheet = computed(() => {
  const { name = '', unkeptKey } = state.open ?? {}
  return created.value ?? (unkeptKey ? { name, recoveryKey: unkeptKey } : undefined)
})

function create(next: string) {
  arrivals.opened = []
  destination.value = next
}

const enter = useAction(async () => {
  await host.workspace.confirmKeyKept()
  // An invitation that has just been used has nothing more to say.
  if (arrivals.joining) arrivals.waiting = arrivals.waiting.filter(({ invitation }) => !invitation)
  if (created.value)
    await router.replace(arrivals.joining ? '/packets' : (destination.value ?? '/'))
  await workspace.refresh()
})
</script>

<template>
  <main class="filling welcome">
    <header class="row spread">
      <div class="row brand"><img src="/icon.svg" alt="" width="30" height="30" />Osmark</div>
      <div class="row">
        <UiButton variant="quiet" :icon="CircleQuestionMark" @click="showHelp">{{
          t(shell.help)
        }}</UiButton><LanguageSwitch />
      </div>
    </header>
    <div class="panel stack">
      <ArrivalNotices v-if="!sheet" />
      <ErrorNotice :error="enter.error" />
      <RecoveryKeySheet v-if="sheet" v-bind="sheet" @done="enter.run()" />
      <UnlockForm v-else-if="state.locked" :key="state.locked.folder" :cover="state.locked" />
      <JoinForm
        v-else-if="arrivals.joining"
        :key="arrivals.joining.invitation.member"
        v-bind="arrivals.joining"
        :parent="state.suggested.parent"
        @created="created = $event"
        @back="arrivals.forget()"
      />
      <CreateForm
        v-else-if="destination"
        :suggested="state.suggested"
        @created="created = $event"
        @back="destination = undefined"
      />
      <StartChoices v-else :recent="state.recent" @create="create" />
    </div>
  </main>
</template>

<style scoped>
.welcome {
  overflow: auto;
}
header {
  padding: var(--space-3) var(--space-5);
}
.brand {
  font-size: var(--size-large);
  font-weight: 600;
}
.panel {
  width: min(640px, 100%);
  margin: auto;
  padding: 0 var(--space-4) 56px;
}
@media (width < 900px) {
  header {
    padding: var(--space-2) var(--space-4);
  }
  .panel {
    padding-bottom: var(--space-4);
  }
}
@media print {
  header {
    display: none;
  }
}
</style>
