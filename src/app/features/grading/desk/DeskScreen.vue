<script setup lang="ts">
import { Check, ClipboardCheck, Coffee } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { useRoute } from 'vue-router'
import { slotOf } from '#core/features/grading/amendments'
import SendBackNotice from '#app/features/packets/SendBackNotice.vue'
import OtherEditions from '#app/shell/OtherEditions.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useGradingSession } from '../grading-session'
import { grading } from '../grading.phrases'
import { gradingTasks } from '../tasks.phrases'
import CaseBriefing from './CaseBriefing.vue'
import ResponseDesk from './ResponseDesk.vue'
import { useShortcuts } from './use-shortcuts'

const session = useGradingSession()
const { queue } = session

const wantsRecheck = 'recheck' in useRoute().query && !queue.calibrating
const started = ref(!!session.opened)
onMounted(async () => {
  const recheck = wantsRecheck ? queue.pending.find((item) => item.recheck) : undefined
  if (recheck || !started.value) await session.show(recheck ?? queue.after())
  started.value = true
})

const briefing = computed(() => {
  const { opened } = session
  if (!opened) return undefined
  const { guide, submitted } = opened.gradingItem
  const name = `${guide.document.case_id} ${guide.stamp}`
  return { name, guide, due: !submitted && !session.briefed.has(name) }
})

useShortcuts(({ key }) => {
  if (session.opened && !session.resting) return undefined
  if (key === 'Enter' && session.opened) return () => (session.resting = false)
  return key.toUpperCase() === 'P' ? goBack : undefined
})

function goBack() {
  session.resting = false
  return session.back()
}
</script>

<template>
  <ScreenFrame v-if="!session.opened || session.resting" :title="t(gradingTasks.name)">
    <EmptyState
      v-if="session.opened"
      :icon="Coffee"
      :title="t(grading.pauseTitle)"
      :text="t(grading.pause)"
    >
      <UiButton variant="primary" @click="session.resting = false">{{
        t(grading.carryOn)
      }}</UiButton>
      <UiButton to="/grading">{{ t(grading.toQueue) }}</UiButton>
    </EmptyState>
    <template v-else-if="started && !queue.sending.size">
      <EmptyState
        v-if="queue.pending.length"
        :icon="ClipboardCheck"
        :title="t(gradingTasks.review, { count: queue.pending.length })"
        :text="t(grading.stillPending)"
      >
        <UiButton variant="primary" @click="session.show(queue.after())">{{
          t(grading.resume)
        }}</UiButton>
      </EmptyState>
      <EmptyState v-else :icon="Check" :title="t(grading.allDoneTitle)" :text="t(grading.allDone)">
        <UiButton to="/grading">{{ t(grading.toQueue) }}</UiButton>
      </EmptyState>
    </template>
    <OtherEditions />
    <SendBackNotice class="reminder" />
  </ScreenFrame>
  <CaseBriefing
    v-else-if="briefing?.due"
    :key="briefing.name"
    :guide="briefing.guide"
    @done="session.briefed.add(briefing.name)"
  />
  <ResponseDesk
    v-else
    :key="slotOf(session.opened.gradingItem) + session.opened.gradingItem.closed + briefing?.name"
    :first="session.opened"
  />
</template>

<style scoped>
.reminder {
  align-self: center;
}
</style>
