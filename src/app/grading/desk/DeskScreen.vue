<script setup lang="ts">
import { Check, ClipboardCheck, Coffee } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { slotOf } from '#core/review/amendments'
import { t } from '#app/language'
import { grading } from '#app/locales/grading'
import { gradingTasks } from '#app/locales/grading-tasks'
import SendBackNotice from '#app/packets/SendBackNotice.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useSitting } from '../sitting'
import CaseBriefing from './CaseBriefing.vue'
import ResponseDesk from './ResponseDesk.vue'
import { useShortcuts } from './use-shortcuts'

const sitting = useSitting()
const { queue } = sitting

const started = ref(!!sitting.opened)
onMounted(async () => {
  if (!started.value) await sitting.show(queue.after())
  started.value = true
})

const briefing = computed(() => {
  const { opened } = sitting
  if (!opened) return undefined
  const { guide, submitted } = opened.paper
  const name = `${guide.document.case_id} ${guide.stamp}`
  return { name, guide, due: !submitted && !sitting.briefed.has(name) }
})

useShortcuts(({ key }) => {
  if (sitting.opened && !sitting.resting) return undefined
  if (key === 'Enter' && sitting.opened) return () => (sitting.resting = false)
  return key.toUpperCase() === 'P' ? goBack : undefined
})

function goBack() {
  sitting.resting = false
  return sitting.back()
}
</script>

<template>
  <ScreenFrame v-if="!sitting.opened || sitting.resting" :title="t(gradingTasks.name)">
    <EmptyState
      v-if="sitting.opened"
      :icon="Coffee"
      :title="t(grading.pauseTitle)"
      :text="t(grading.pause)"
    >
      <UiButton variant="primary" @click="sitting.resting = false">{{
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
        <UiButton variant="primary" @click="sitting.show(queue.after())">{{
          t(grading.resume)
        }}</UiButton>
      </EmptyState>
      <EmptyState v-else :icon="Check" :title="t(grading.allDoneTitle)" :text="t(grading.allDone)">
        <UiButton to="/grading">{{ t(grading.toQueue) }}</UiButton>
      </EmptyState>
    </template>
    <SendBackNotice class="reminder" />
  </ScreenFrame>
  <CaseBriefing
    v-else-if="briefing?.due"
    :key="briefing.name"
    :guide="briefing.guide"
    @done="sitting.briefed.add(briefing.name)"
  />
  <ResponseDesk
    v-else
    :key="slotOf(sitting.opened.paper) + sitting.opened.paper.closed + briefing?.name"
    :first="sitting.opened"
  />
</template>

<style scoped>
.reminder {
  align-self: center;
}
</style>
