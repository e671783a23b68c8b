<script setup lang="ts">
import { FileArchive, FolderOpen, ShieldCheck } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Verification } from '#core/features/releases/signing/verify'
import type { ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { verifying } from '../published.phrases'
import VerificationCard from './VerificationCard.vue'

defineProps<{ overview: ReleasesOverview }>()

const checked = shallowRef<{ path: string; result: Verification }>()
const verify = useAction(async (path: string) => {
  const result = await host.releases.verify(path).catch((failure: unknown) => {
    checked.value = undefined
    throw failure
  })
  checked.value = { path, result }
})

const { release } = useRoute().query
// If it has been moved, the member chooses it as any other.
onMounted(async () => {
  if (typeof release !== 'string') return
  const path = await host.releases.locate(release).catch(() => undefined)
  if (path) await verify.run(path)
})

async function choose(kind: 'folder' | 'file') {
  const path = await pickPath({ kind, title: t(verifying.title), extensions: ['zip'] })
  if (path) await verify.run(path)
}
</script>

<template>
  <ErrorNotice :error="verify.error" />
  <template v-if="checked">
    <VerificationCard :key="checked.path" v-bind="checked" :overview @changed="verify.run" />
    <div>
      <UiButton @click="checked = undefined">{{ t(verifying.another) }}</UiButton>
    </div>
  </template>
  <EmptyState v-else :icon="ShieldCheck" :title="t(verifying.title)" :text="t(verifying.intro)">
    <UiButton variant="primary" :icon="FolderOpen" :busy="verify.busy" @click="choose('folder')">{{
      t(verifying.folder)
    }}</UiButton>
    <UiButton :icon="FileArchive" :disabled="verify.busy" @click="choose('file')">{{
      t(verifying.zip)
    }}</UiButton>
  </EmptyState>
</template>
