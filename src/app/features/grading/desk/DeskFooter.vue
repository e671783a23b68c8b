<script setup lang="ts">
import { FileText, Keyboard, Lock } from '@lucide/vue'
import { computed } from 'vue'
import { confirms, slotOf } from '#core/features/grading/amendments'
import { useDrafts } from '#app/data/drafts'
import { showKeys } from '#app/shell/guidance'
import { keyLabel } from '#app/shell/key-label'
import SaveStatus from '#app/shell/SaveStatus.vue'
import { common } from '#app/ui/common.phrases'
import { isCompact } from '#app/ui/compact'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { desk, gaps } from '../desk.phrases'
import { useGradingSession } from '../grading-session'
import { grading } from '../grading.phrases'
import { keyPhrases } from '../keys.phrases'
import DeskBar from './DeskBar.vue'
import DeskTurns from './DeskTurns.vue'
import LiveTotal from './LiveTotal.vue'
import { useForm } from './marking'

defineEmits<{ submit: []; show: [what: 'case' | 'sheet'] }>()

const session = useGradingSession()
const drafts = useDrafts()
const { gradingItem, marking } = useForm()

const isAmending = computed(() => !!gradingItem.submitted && session.opened?.edited)
const isConfirming = computed(() => confirms(gradingItem, marking.marks))
const action = computed(() => {
  if (isConfirming.value) return desk.stillHolds
  if (!gradingItem.submitted) return desk.submit
  return session.opened?.edited ? desk.submitAmendment : desk.next
})
/** With little room, or where "Saved" would pass for submitted, only a failure is shown. */
const showsSaving = computed(
  () =>
    session.opened?.edited &&
    ((!isCompact.value && !isAmending.value) || drafts.stateOf(slotOf(gradingItem)) === 'unsaved'),
)
</script>

<template>
  <DeskBar>
    <span v-if="marking.unquoted" class="urgent">{{ t(gaps.quote) }}</span>
    <template v-if="isCompact">
      <UiButton small :icon="FileText" @click="$emit('show', 'case')">{{
        t(common.case)
      }}</UiButton>
      <UiButton small :icon="Lock" @click="$emit('show', 'sheet')">{{ t(grading.gold) }}</UiButton>
      <LiveTotal class="hint" />
    </template>
    <template v-else-if="!marking.unquoted">
      <UiButton small variant="quiet" :icon="Keyboard" @click="showKeys"
        >{{ t(keyPhrases.title) }} <kbd>?</kbd></UiButton
      >
      <span class="hint muted">{{ t(keyPhrases.summary) }}</span>
    </template>
    <UiBadge v-if="isAmending && !isCompact" tone="conditional">{{ t(desk.unsubmitted) }}</UiBadge>
    <SaveStatus v-if="showsSaving" :state="drafts.stateOf(slotOf(gradingItem))" />
    <UiButton v-if="isAmending" small @click="session.revert()">{{ t(desk.revert) }}</UiButton>
    <DeskTurns v-if="!isCompact" />
    <UiButton variant="primary" :small="isCompact" @click="$emit('submit')"
      >{{ t(action) }}
      <kbd v-if="!isCompact">{{ isConfirming ? 'S' : keyLabel('Ctrl+Enter') }}</kbd></UiButton
    >
  </DeskBar>
</template>

<style scoped>
.urgent {
  flex: 1;
  padding-left: var(--space-2);
  color: var(--conditional);
  font-weight: 500;
  line-height: 1.25;
}
@media (width < 900px) {
  .urgent {
    flex-basis: 100%;
  }
}
</style>
