<script setup lang="ts">
import { FileText, Keyboard, Lock } from '@lucide/vue'
import { computed } from 'vue'
import { slotOf } from '#core/review/amendments'
import { useDrafts } from '#app/drafts/store'
import { t } from '#app/language'
import { grading } from '#app/locales/grading'
import { desk, gaps } from '#app/locales/grading-desk'
import { keyPhrases } from '#app/locales/grading-keys'
import { showKeys } from '#app/shell/guidance'
import { keyLabel } from '#app/shell/key-label'
import { isCompact } from '#app/ui/compact'
import SaveStatus from '#app/ui/SaveStatus.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useSitting } from '../sitting'
import DeskBar from './DeskBar.vue'
import DeskTurns from './DeskTurns.vue'
import LiveTotal from './LiveTotal.vue'
import { useForm } from './marking'

defineEmits<{ submit: []; show: [what: 'case' | 'sheet'] }>()

const sitting = useSitting()
const drafts = useDrafts()
const { paper, marking } = useForm()

const isAmending = computed(() => !!paper.submitted && sitting.opened?.edited)
const action = computed(() => {
  if (!paper.submitted) return desk.submit
  return sitting.opened?.edited ? desk.submitAmendment : desk.next
})
/** With little room, or where "Saved" would pass for submitted, only a failure is shown. */
const showsSaving = computed(
  () =>
    sitting.opened?.edited &&
    ((!isCompact.value && !isAmending.value) || drafts.stateOf(slotOf(paper)) === 'unsaved'),
)
</script>

<template>
  <DeskBar>
    <span v-if="marking.unquoted" class="urgent">{{ t(gaps.quote) }}</span>
    <template v-if="isCompact">
      <UiButton small :icon="FileText" @click="$emit('show', 'case')">{{
        t(grading.case)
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
    <SaveStatus v-if="showsSaving" :state="drafts.stateOf(slotOf(paper))" />
    <UiButton v-if="isAmending" small @click="sitting.revert()">{{ t(desk.revert) }}</UiButton>
    <DeskTurns v-if="!isCompact" />
    <UiButton variant="primary" :small="isCompact" @click="$emit('submit')"
      >{{ t(action) }} <kbd v-if="!isCompact">{{ keyLabel('Ctrl+Enter') }}</kbd></UiButton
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
