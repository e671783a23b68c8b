<script setup lang="ts">
import { Download, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { hiddenCount } from '#app/features/grading/hidden'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { useCommands } from '#app/shell/guidance'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import CaseMatrix from './cases/CaseMatrix.vue'
import PairComparison from './compare/PairComparison.vue'
import ComputingNotice from './ComputingNotice.vue'
import CostView from './CostView.vue'
import { followEdition } from './edition-store'
import EffortLadders from './EffortLadders.vue'
import ExportDialog from './ExportDialog.vue'
import FailureViews from './failures/FailureViews.vue'
import HeldOutView from './HeldOutView.vue'
import LeaderboardView from './leaderboard/LeaderboardView.vue'
import PublishedNotice from './PublishedNotice.vue'
import ReliabilityDiagrams from './ReliabilityDiagrams.vue'
import { results } from './results.phrases'
import { TABS, type Tab } from './tabs'
import { useDetails } from './use-details'
import { useResults } from './use-results'

const { tab } = defineProps<{ tab: Tab }>()

const edition = followEdition()
const { shown, judges, state, error, start, cancel } = useResults()
const { details, detailsError } = useDetails()
const hasFigures = computed(() => !!shown.value?.caseKeys.size)
const tabs = computed(() => {
  const hasHeldOut = edition.sheet.cases.some(({ heldOut }) => heldOut)
  return TABS.filter((one) => one !== 'heldOut' || hasHeldOut || one === tab)
})
const exporting = ref(false)

useCommands(() => [
  hasFigures.value && { name: results.export, run: () => (exporting.value = true) },
])
</script>

<template>
  <ScreenFrame :title="t(results.name)">
    <template #beside>
      <ScreenTabs :tabs :name-of="(one) => t(results[one])" :current="tab" />
    </template>
    <template #actions>
      <UiBadge v-if="edition.sheet.simulated" tone="conditional">{{
        t(results.simulated)
      }}</UiBadge>
      <UiButton v-if="hasFigures" :icon="Download" @click="exporting = true">{{
        t(results.export)
      }}</UiButton>
    </template>

    <HiddenNotice />
    <PublishedNotice :rows="shown?.rows" />
    <ErrorNotice :error="error ?? detailsError" />
    <template v-if="shown">
      <!-- A margin is best fixed before anything is scored. -->
      <template v-if="tab === 'compare' && edition.version">
        <PairComparison
          v-if="details"
          :results="shown"
          :margins="details.margins"
          :version="edition.version"
        />
      </template>
      <HeldOutView v-else-if="tab === 'heldOut'" :rows="shown.heldOut" />
      <template v-else-if="!hasFigures">
        <!-- With responses hidden, the notice above says why there are no figures. -->
        <EmptyState
          v-if="!hiddenCount()"
          :icon="Trophy"
          :title="t(results.emptyTitle)"
          :text="t(results.emptyText)"
        >
          <UiButton variant="primary" to="/files">{{ t(results.toImport) }}</UiButton>
        </EmptyState>
      </template>
      <LeaderboardView
        v-else-if="tab === 'leaderboard'"
        :results="shown"
        :version="edition.version"
        :judges
        :failed-calls="details?.failedCalls ?? {}"
      />
      <CaseMatrix v-else-if="tab === 'cases'" :results="shown" />
      <ReliabilityDiagrams
        v-else-if="tab === 'calibration'"
        :rows="shown.rows.filter(({ scoredBy }) => scoredBy === 'humans')"
      />
      <progress v-else-if="!details" :aria-label="t(results[tab])" />
      <FailureViews v-else-if="tab === 'failures'" :failures="details.failures" />
      <template v-else>
        <CostView
          v-if="details.operations.length"
          :rows="shown.rows"
          :operations="details.operations"
        />
        <EffortLadders
          v-if="details.ladders.length || !details.operations.length"
          :ladders="details.ladders"
        />
      </template>
    </template>
    <ComputingNotice v-else :stopped="state === 'stopped'" @cancel="cancel" @resume="start" />
    <ExportDialog
      v-if="exporting"
      :version="edition.version"
      :with-later="edition.withLater"
      @close="exporting = false"
    />
  </ScreenFrame>
</template>
