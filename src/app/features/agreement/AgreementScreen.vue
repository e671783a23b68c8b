<script setup lang="ts">
import { ClipboardCheck, Download, Scale, Sheet, Undo2 } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { computed, shallowRef, watch, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Drill } from '#core/features/agreement/drill'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import ComputingNotice from '#app/features/results/ComputingNotice.vue'
import { followEdition } from '#app/features/results/edition-store'
import { results } from '#app/features/results/results.phrases'
import { useCommands } from '#app/shell/guidance'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { agreement, planning } from './agreement.phrases'
import DrillDialog from './DrillDialog.vue'
import ExportDialog from './ExportDialog.vue'
import PlanDialog from './plan/PlanDialog.vue'
import { followReport } from './report-store'
import ReportBody from './ReportBody.vue'
import { useAgreement } from './store'
import MappingDialog from './table/MappingDialog.vue'

const [route, router] = [useRoute(), useRouter()]
const [edition, store] = [followEdition(), useAgreement()]
const report = followReport()
const { shown, state, progress, error, focus, remote, isEmpty } = storeToRefs(report)
const dialog = shallowRef<'plan' | 'export'>()
const drill = shallowRef<Drill>()
const file = shallowRef<File>()

const picker = useFileDialog({ accept: '.csv,.tsv,.txt,.xlsx', multiple: false, reset: true })
picker.onChange((files) => (file.value = files?.[0] ?? file.value))

// A drill and an export belong to the report that they were opened on.
watch(remote, () => {
  drill.value = undefined
  if (dialog.value === 'export') dialog.value = undefined
})

const canPlan = computed(() => !store.table && edition.sheet.cases.length > 0)
const onFixed = () =>
  notify(planning.fixed, { label: agreement.toJudges, run: () => router.push('/judges') })

// The palette asks for the plan by address, from any screen.
watchEffect(() => {
  if (route.query.do !== 'plan') return
  if (canPlan.value) dialog.value = 'plan'
  void router.replace({ query: {} })
})
useCommands(() => [
  { name: agreement.openTable, run: () => picker.open() },
  ...(state.value === 'complete'
    ? [{ name: agreement.export, run: () => (dialog.value = 'export') }]
    : []),
])
</script>

<template>
  <ScreenFrame :title="t(agreement.name)">
    <template #beside> </template>
    <template #actions>
      <UiButton v-if="store.table" :icon="Undo2" @click="store.table = undefined">{{
        t(agreement.closeTable)
      }}</UiButton>
      <UiButton v-else :icon="ClipboardCheck" :disabled="!canPlan" @click="dialog = 'plan'">{{
        t(agreement.plan)
      }}</UiButton>
      <UiButton :icon="Sheet" @click="picker.open()">{{ t(agreement.openTable) }}</UiButton>
      <UiButton
        variant="primary"
        :icon="Download"
        :disabled="state !== 'complete'"
        @click="dialog = 'export'"
        >{{ t(agreement.export) }}</UiButton
      >
    </template>

    <EmptyState
      v-if="isEmpty"
      :icon="Scale"
      :title="t(canPlan ? agreement.emptyTitle : agreement.noCasesTitle)"
      :text="t(canPlan ? agreement.emptyText : agreement.noCases)"
    >
      <UiButton v-if="canPlan" variant="primary" to="/judges">{{ t(agreement.toJudges) }}</UiButton>
      <UiButton v-else variant="primary" to="/files">{{ t(results.toImport) }}</UiButton>
    </EmptyState>
    <HiddenNotice v-if="!store.table" />
    <ErrorNotice :error />
    <ReportBody v-if="shown" :shown @open="drill = $event" @focus="focus = $event" />
    <ComputingNotice
      v-if="state === 'computing' || state === 'stopped'"
      :stopped="state === 'stopped'"
      :progress
      @cancel="report.cancel"
      @resume="report.start"
    />

    <DrillDialog v-if="drill && remote" :drill :remote @close="drill = undefined" />
    <ExportDialog v-if="dialog === 'export'" @close="dialog = undefined" />
    <PlanDialog
      v-if="dialog === 'plan' && edition.isLoaded"
      :version="edition.version"
      :held="edition.plans"
      @fixed="onFixed"
      @close="dialog = undefined"
    />
    <MappingDialog v-if="file" :file @close="file = undefined" />
  </ScreenFrame>
</template>
