<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { common } from '#app/ui/common.phrases'
import { fileName } from '#app/ui/file-name'
import { dateTime, t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { goOnElsewhere } from './actions'
import { restoring, rivals, safekeeping } from './safekeeping.phrases'
import { TONES } from './tones'
import { useIdleLock } from './use-idle-lock'

// Above every screen: the one gravest thing to know about the safety of the work.

const RivalDraftsDialog = defineAsyncComponent(() => import('./RivalDraftsDialog.vue'))
const POLL_MS = 4000

const workspace = useWorkspace()
const drafts = useDrafts()
const open = computed(() => workspace.open)
const trouble = computed(() => drafts.failure ?? open.value?.trouble)
const finding = computed(() => open.value?.findings.find(({ seen }) => !seen))
const comparing = ref(false)

useIdleLock()
// Other laptops' work arrives this way, and a drive that comes or goes is noticed.
const poll = () => open.value && workspace.poll()
useIntervalFn(poll, POLL_MS)
watch(() => drafts.failure?.code, poll)

const move = useAction(() => goOnElsewhere().catch(showFailure))

const markSeen = (id: string) => workspace.force(() => host.workspace.markSeen(id))
const goBack = (folder: string) => workspace.change(() => host.workspace.select(folder))
</script>

<template>
  <UiNotice
    v-if="trouble"
    banner
    tone="fail"
    role="alert"
    :title="t(drafts.failure ? common.unsaved : safekeeping.cannotSave)"
  >
    {{ t(trouble) }}
    <template v-if="open?.trouble">{{ t(safekeeping.keptHere) }}</template>
    <template v-if="open?.trouble" #actions>
      <UiButton :action="move">{{ t(safekeeping.move) }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else-if="open?.rivalDrafts" banner tone="conditional" role="status">
    {{ t(rivals.notice, { count: open.rivalDrafts }) }}
    <template #actions>
      <UiButton @click="comparing = true">{{ t(rivals.compare) }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else-if="finding" banner :tone="TONES[finding.severity]" role="status">
    {{ t(finding.message) }}
    <template #actions>
      <UiButton v-if="finding.severity === 'error'" to="/safekeeping">{{
        t(safekeeping.seeBackups)
      }}</UiButton>
      <UiButton @click="markSeen(finding.id)">{{ t(safekeeping.understood) }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else-if="open?.earlier" banner tone="accent" role="status">
    {{ t(restoring.earlier, { when: dateTime(open.earlier.at), name: fileName(open.earlier.of) }) }}
    <template #actions>
      <UiButton @click="goBack(open.earlier.of)">{{ t(restoring.goBack) }}</UiButton>
    </template>
  </UiNotice>
  <RivalDraftsDialog v-if="comparing" @close="comparing = false" />
</template>
