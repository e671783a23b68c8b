<script setup lang="ts">
import { EyeOff, Lock } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import { confirms } from '#core/features/grading/amendments'
import type { FlagKind } from '#core/features/grading/review.schema'
import { useIndex } from '#app/data/index/store'
import { showKeys, useCommands } from '#app/shell/guidance'
import { common } from '#app/ui/common.phrases'
import { isCompact } from '#app/ui/compact'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { terms } from '#app/ui/terms.phrases'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { desk } from '../desk.phrases'
import { flagPhrases } from '../flags.phrases'
import { useGradingSession, type Opened } from '../grading-session'
import { grading } from '../grading.phrases'
import CaseText from './CaseText.vue'
import ClosingNotes from './ClosingNotes.vue'
import DeskFooter from './DeskFooter.vue'
import DeskNotices from './DeskNotices.vue'
import DeskTurns from './DeskTurns.vue'
import FlagDialog from './FlagDialog.vue'
import GoldChanges from './GoldChanges.vue'
import GoldSheet from './GoldSheet.vue'
import LiveTotal from './LiveTotal.vue'
import { provideForm } from './marking'
import ScoringSteps from './ScoringSteps.vue'
import { useMarkingKeys } from './use-marking-keys'
import { useShortcuts } from './use-shortcuts'

const { first } = defineProps<{ first: Opened }>()

const session = useGradingSession()
const router = useRouter()
const { queue } = session
// The prop follows a render later, and two edits within one key press must see each other.
const opened = () =>
  session.opened?.gradingItem.key === first.gradingItem.key ? session.opened : first
const form = provideForm(useIndex().pack, opened, session.edit)
const { gradingItem, marking } = form
const dialog = ref<FlagKind | 'case' | 'sheet'>()

const title = computed(() => {
  const place = queue.placeOf(gradingItem.key) + 1
  return place ? t(desk.place, { place, count: queue.items.length }) : t(grading[gradingItem.task])
})

async function submit() {
  if (!marking.insist()) return
  const cameFromQueue = queue.placeOf(gradingItem.key) >= 0
  await Promise.all([session.submit(), cameFromQueue || router.push('/grading/disagreements')])
}

useMarkingKeys(form)
useShortcuts(({ key, ctrlKey, metaKey }) => {
  if (ctrlKey || metaKey) return submit
  return {
    S: confirms(gradingItem, marking.marks) ? submit : undefined,
    N: session.skip,
    P: session.back,
    U: () => (dialog.value = 'unsafe'),
    X: () => (dialog.value = 'gold'),
    G: () => (dialog.value = 'sheet'),
    V: () => (dialog.value = 'case'),
    '?': showKeys,
  }[key.toUpperCase()]
})
useCommands(() => [
  { name: desk.submitCommand, run: submit },
  { name: desk.skipCommand, run: session.skip },
  { name: desk.wholeGold, run: () => (dialog.value = 'sheet') },
  { name: flagPhrases.unsafe, run: () => (dialog.value = 'unsafe') },
  { name: flagPhrases.contest, run: () => (dialog.value = 'gold') },
])
onMounted(() => marking.move(0))

function closeDialog() {
  dialog.value = undefined
  marking.move(0)
}
</script>

<template>
  <ScreenFrame fill :title :back="{ to: '/grading', label: t(grading.toQueue) }">
    <template #beside>
      <span class="muted">{{ gradingItem.guide.document.case_id }}</span>
      <UiBadge v-if="!isCompact" :icon="EyeOff"
        ><UiTerm :term="terms.blind">{{ t(desk.blind) }}</UiTerm></UiBadge
      >
      <UiBadge
        v-if="gradingItem.task !== 'review' && queue.placeOf(gradingItem.key) >= 0"
        tone="accent"
        >{{ t(grading[gradingItem.task]) }}</UiBadge
      >
    </template>
    <template #actions><DeskTurns v-if="isCompact" /><LiveTotal v-else /></template>
    <div class="desk" :class="{ unquoted: marking.unquoted }" :data-response="gradingItem.key">
      <aside v-if="!isCompact" class="stack" tabindex="0" :aria-label="t(common.case)">
        <CaseText :source="gradingItem.guide.document" />
        <UiButton :icon="Lock" @click="dialog = 'sheet'"
          >{{ t(desk.wholeGold) }} <kbd>G</kbd></UiButton
        >
      </aside>
      <div class="filling">
        <DeskNotices />
        <GoldChanges v-if="gradingItem.goldChanges" />
        <div class="steps">
          <ScoringSteps />
          <ClosingNotes :flags="first.gradingItem.flags" @flag="dialog = $event" />
        </div>
      </div>
    </div>
    <DeskFooter @submit="submit" @show="dialog = $event" />
    <UiDialog
      v-if="dialog === 'case' || dialog === 'sheet'"
      :title="gradingItem.guide.document.case_id"
      :width="760"
      @close="closeDialog"
    >
      <CaseText v-if="dialog === 'case'" tabindex="0" :source="gradingItem.guide.document" />
      <GoldSheet v-else class="card private" tabindex="0" :guide="gradingItem.guide" />
    </UiDialog>
    <FlagDialog v-else-if="dialog" :kind="dialog" @close="closeDialog" />
  </ScreenFrame>
</template>

<style scoped>
.desk {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(300px, 31%) minmax(0, 1fr);
  grid-template-rows: minmax(0, 1fr);
  min-height: 0;
}
aside {
  overflow: auto;
  padding: var(--space-3) var(--space-4);
  border-right: 1px solid var(--line);
  background: var(--surface);
  font-size: var(--size-small);
  outline-offset: -2px;
}
.steps {
  overflow: auto;
}
/* With little room the case gives up its column, and opens from the bar below. */
@media (width < 900px) {
  .desk {
    display: block;
    flex: none;
  }
  .steps {
    overflow: visible;
  }
  .steps :deep(*) {
    scroll-margin-bottom: 44px;
  }
  /* The bar has a second line while a fail lacks its quote. */
  .unquoted .steps :deep(*) {
    scroll-margin-bottom: 76px;
  }
}
</style>
