<script setup lang="ts">
import { Compass, FolderInput, FolderLock, FolderOpen, FolderPlus, MailOpen } from '@lucide/vue'
import { useRouter } from 'vue-router'
import type { WorkspaceState } from '#host/contract/workspace'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useWorkspace } from '#app/data/workspace'
import { useArrivals } from '#app/features/packets/arrivals'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { welcome } from '../welcome.phrases'
import StartChoice from './StartChoice.vue'

defineProps<{ recent: WorkspaceState['recent'] }>()
const emit = defineEmits<{ create: [destination: string] }>()

const workspace = useWorkspace()
const arrivals = useArrivals()
const router = useRouter()

const start = useAction(async (call: () => Promise<void>) => {
  await router.replace('/')
  await workspace.change(call)
})

async function openFolder(known?: string) {
  const folder = known ?? (await pickPath({ kind: 'folder', title: t(welcome.open) }))
  if (folder) await start.run(() => host.workspace.select(folder))
}
</script>

<template>
  <div class="stack">
    <h1>{{ t(welcome.tagline) }}</h1>
    <progress v-if="start.busy" :aria-label="t(welcome.opening)" />
    <ErrorNotice :error="start.error" />
    <section v-if="recent.length" class="stack tight">
      <h2 class="small muted">{{ t(welcome.recent) }}</h2>
      <StartChoice
        v-for="{ folder, name } in recent.slice(0, 4)"
        :key="folder"
        :icon="FolderLock"
        :title="name"
        :text="folder"
        :disabled="start.busy"
        @click="openFolder(folder)"
      />
    </section>
    <div class="stack tight">
      <h2 v-if="recent.length" class="small muted">{{ t(welcome.otherwise) }}</h2>
      <StartChoice
        :icon="Compass"
        :title="t(welcome.example)"
        :text="t(welcome.exampleText)"
        :disabled="start.busy"
        @click="start.run(() => host.workspace.openExample())"
      />
      <StartChoice
        :icon="MailOpen"
        :title="t(welcome.mail)"
        :text="t(welcome.mailText)"
        :disabled="arrivals.busy"
        @click="arrivals.choose()"
      />
      <StartChoice
        :icon="FolderPlus"
        :title="t(welcome.create)"
        :text="t(welcome.createText)"
        @click="emit('create', '/')"
      />
      <StartChoice
        :icon="FolderInput"
        :title="t(welcome.import)"
        :text="t(welcome.importText)"
        @click="emit('create', '/files/import')"
      />
    </div>
    <div>
      <UiButton variant="quiet" :icon="FolderOpen" @click="openFolder()">{{
        t(welcome.open)
      }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
h1 {
  margin-bottom: var(--space-2);
  font-size: 24px;
  text-wrap: balance;
}
</style>
