<script setup lang="ts">
import { ClipboardCheck, Download, Scale } from '@lucide/vue'
import { computed, shallowRef, watch, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Drill } from '#core/features/agreement/drill'
import { agreement } from '#app/features/agreement/agreement.phrases'
import DrillDialog from '#app/features/agreement/DrillDialog.vue'
import ExportDialog from '#app/features/agreement/ExportDialog.vue'
import { followReport } from '#app/features/agreement/report-store'
import ReportBody from '#app/features/agreement/ReportBody.vue'
import { useAgreement } from '#app/features/agreement/store'
import TableButtons from '#app/features/agreement/table/TableButtons.vue'
import { hiddenCount } from '#app/features/grading/hidden'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import ModelRoster from '#app/features/judges/ModelRoster.vue'
import ModelDialog from '#app/features/judges/models/ModelDialog.vue'
import RunCard from '#app/features/judges/runs/RunCard.vue'
import ComputingNotice from '#app/features/results/ComputingNotice.vue'
import { followEdition } from '#app/features/results/edition-store'
import { results } from '#app/features/results/results.phrases'
import { useCommands } from '#app/shell/guidance'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import AnswerTab from './answer/AnswerTab.vue'
import ExampleDialog from './examples/ExampleDialog.vue'
import ExamplesTab from './examples/ExamplesTab.vue'
import GuidanceTab from './guidance/GuidanceTab.vue'
import { panel } from './panel.phrases'
import PartRunDialog from './PartRunDialog.vue'
import { planning } from './plan/plan.phrases'
import PlanDialog from './plan/PlanDialog.vue'
import QueueTab from './rulings/QueueTab.vue'
import RulingDialog from './rulings/RulingDialog.vue'
import { TABS, type Tab } from './tabs'
import { providePanel } from './use-panel'

const { tab } = defineProps<{ tab: Tab }>()

const [route, router] = [useRoute(), useRouter()]
const [edition, store] = [followEdition(), useAgreement()]
const { overview, task, running, isBusy } = providePanel()
const hasReport = computed(() => tab === 'answer' || tab === 'statistics')
// A rating table is analysed under Statistics, and has no next step.
watchEffect(() => tab !== 'statistics' && (store.table = undefined))
const report = followReport(() => hasReport.value && (!!store.table || !isBusy.value))
const isHeld = computed(() => running.value.length > 0 && !store.table)
const drill = shallowRef<Drill>()
const close = () => (task.value = undefined)

watch([drill, task], () => (drill.value || task.value?.kind === 'export') && report.wake())
// A drill and an export belong to the report that they were opened on.
watch(
  () => report.remote,
  (_, before) => {
    if (!before) return
    drill.value = undefined
    if (task.value?.kind === 'export') close()
  },
)

const canPlan = computed(() => !store.table && !report.isEmpty)
const canExport = computed(() => hasReport.value && report.state === 'complete' && !isHeld.value)

// The palette asks for the plan by address, from any screen.
watchEffect(() => {
  if (route.query.do !== 'plan') return
  if (canPlan.value) task.value = { kind: 'plan' }
  void router.replace({ query: {} })
})
useCommands(() =>
  canExport.value ? [{ name: agreement.export, run: () => (task.value = { kind: 'export' }) }] : [],
)
</script>

<template>
  <ScreenFrame :title="t(panel.name)">
    <template #beside>
      <ScreenTabs :tabs="TABS" :name-of="(one) => t(panel[one])" :current="tab" />
    </template>
    <template v-if="hasReport" #actions>
      <TableButtons v-if="tab === 'statistics'" />
      <UiButton
        v-else
        :icon="ClipboardCheck"
        :disabled="!canPlan"
        @click="task = { kind: 'plan' }"
        >{{ t(planning.title) }}</UiButton
      >
      <UiButton :icon="Download" :disabled="!canExport" @click="task = { kind: 'export' }">{{
        t(agreement.export)
      }}</UiButton>
    </template>

    <ErrorNotice :error="overview.error" />
    <HiddenNotice v-if="!store.table && tab !== 'judges'" />
    <template v-if="tab === 'judges'">
      <ModelRoster
        v-if="overview.value"
        :overview="overview.value"
        role="judge"
        @changed="overview.refresh"
      />
    </template>
    <template v-else-if="report.isEmpty">
      <EmptyState
        v-if="!hiddenCount()"
        :icon="Scale"
        :title="t(agreement.noCasesTitle)"
        :text="t(agreement.noCases)"
      >
        <UiButton variant="primary" to="/files">{{ t(results.toImport) }}</UiButton>
      </EmptyState></template
    >
    <QueueTab v-else-if="tab === 'disagreements'" />
    <GuidanceTab v-else-if="tab === 'guidance'" :key="edition.version" />
    <ExamplesTab v-else-if="tab === 'examples'" />
    <template v-else-if="isHeld">
      <UiNotice role="status">{{ t(panel.running) }}</UiNotice>
      <RunCard v-for="run in running" :key="run.key" :run @changed="overview.refresh" />
    </template>
    <template v-else>
      <ErrorNotice :error="report.error" />
      <AnswerTab v-if="tab === 'answer'" @open="drill = $event" />
      <ReportBody
        v-else-if="report.shown"
        :shown="report.shown"
        @open="drill = $event"
        @focus="report.focus = $event"
      />
      <ComputingNotice
        v-if="
          report.state === 'stopped' ||
          (report.state === 'computing' && (tab === 'statistics' || !report.way))
        "
        :stopped="report.state === 'stopped'"
        :progress="report.progress"
        @cancel="report.cancel"
        @resume="report.start"
      />
    </template>

    <DrillDialog
      v-if="drill && report.remote"
      :drill
      :remote="report.remote"
      @close="drill = undefined"
    />
    <ExportDialog v-if="task?.kind === 'export'" @close="close" />
    <PlanDialog
      v-else-if="task?.kind === 'plan' && edition.isLoaded"
      :held="edition.plans"
      @close="close"
    />
    <PartRunDialog
      v-else-if="task?.kind === 'run'"
      :run="task.run"
      @started="overview.refresh"
      @close="close"
    />
    <RulingDialog
      v-else-if="task?.kind === 'rule'"
      :groups="task.groups"
      :most="task.most"
      @close="close"
    />
    <ExampleDialog v-else-if="task?.kind === 'write'" :rule="task.rule" @close="close" />
    <ModelDialog
      v-else-if="task?.kind === 'addJudge' && overview.value"
      role="judge"
      :overview="overview.value"
      @close="close"
    />
  </ScreenFrame>
</template>
