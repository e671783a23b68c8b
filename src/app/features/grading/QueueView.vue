<script setup lang="ts">
import { ClipboardCheck, Play } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import type { GradingItemId } from '#core/features/grading/amendments'
import type { QueueItem } from '#core/features/grading/queue'
import { countWhere, groupBy } from '#core/lib/collections'
import { useWorkspace } from '#app/data/workspace'
import AmendmentsNotice from '#app/features/packets/AmendmentsNotice.vue'
import SendBackNotice from '#app/features/packets/SendBackNotice.vue'
import { usePackets } from '#app/features/packets/store'
import { assigning } from '#app/features/team/team.phrases'
import OtherEditions from '#app/shell/OtherEditions.vue'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import { t } from '#app/ui/language'
import SearchBox from '#app/ui/SearchBox.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiPager from '#app/ui/UiPager.vue'
import FeedbackSection from './FeedbackSection.vue'
import { useGradingSession } from './grading-session'
import { grading } from './grading.phrases'
import QueueCase from './QueueCase.vue'

/** Up to this many cases are shown open, and need no search. */
const FEW_CASES = 6

const session = useGradingSession()
const { queue } = session
const router = useRouter()
const workspace = useWorkspace()
const isRemote = computed(() => usePackets().overview?.side === 'member')

const groupOf = ({ task, caseKey }: QueueItem) => `${task} ${caseKey}`
/** Finished cases go last, so that what is left to do is on the first page. */
const groups = computed(() => {
  const isFinished = (items: QueueItem[]) => Number(items.every((item) => item.done))
  return [...groupBy(queue.items, groupOf)].sort(([, a], [, b]) => isFinished(a) - isFinished(b))
})
const sought = ref('')
const found = computed(() => {
  const text = sought.value.trim().toUpperCase()
  return groups.value.filter(([, [first]]) => first?.caseId.toUpperCase().includes(text))
})
const upNext = computed(() => queue.pending[0] && groupOf(queue.pending[0]))
const done = computed(() => countWhere(queue.items, (item) => item.done))

async function open(item?: GradingItemId) {
  await session.show(item)
  if (session.opened?.gradingItem.key === item?.key) await router.push('/grading/desk')
}

// Coming from the rail, Enter starts grading. Arrowing through the tabs keeps its place.
const head = useTemplateRef('head')
onMounted(async () => {
  await nextTick()
  if (!document.activeElement?.matches('input')) head.value?.querySelector('button')?.focus()
})
</script>

<template>
  <OtherEditions />
  <FeedbackSection @open="open" />
  <EmptyState
    v-if="!queue.items.length"
    :icon="ClipboardCheck"
    :title="t(grading.nothingTitle)"
    :text="t(isRemote ? grading.nothingRemote : grading.nothing)"
  >
    <UiButton v-if="isRemote" variant="primary" to="/packets">{{
      t(assigning.goToPackets)
    }}</UiButton>
    <UiButton v-else-if="workspace.can('committee')" to="/team/assign">{{
      t(assigning.title)
    }}</UiButton>
  </EmptyState>
  <template v-else>
    <section ref="head" class="card row spread">
      <div class="stack tight">
        <h2>{{ t(grading.progress, { done, count: queue.items.length }) }}</h2>
        <p class="muted">{{ t(queue.pending.length ? grading.blindIntro : grading.amendIntro) }}</p>
      </div>
      <UiButton
        v-if="queue.pending.length"
        variant="primary"
        :icon="Play"
        @click="open(queue.after())"
      >
        {{ t(done ? grading.resume : common.startGrading) }}
      </UiButton>
    </section>
    <AmendmentsNotice />
    <SendBackNotice />
    <UiNotice v-if="queue.calibrating" tone="accent">{{ t(grading.calibrationFirst) }}</UiNotice>
    <SearchBox v-if="groups.length > FEW_CASES" v-model="sought" :label="t(grading.search)" />
    <UiPager v-if="found.length" v-slot="{ shown }" :items="found" :size="40" :filter="sought"
      ><ul class="card flush plain-list divided">
        <li v-for="[name, items] in shown" :key="name">
          <QueueCase
            :items
            :starts-open="groups.length <= FEW_CASES || name === upNext"
            @open="open"
          />
        </li></ul
    ></UiPager>
    <p v-else class="muted" role="status">{{ t(grading.noMatch) }}</p>
  </template>
</template>
