<script setup lang="ts">
import { FileText } from '@lucide/vue'
import { computed } from 'vue'
import { dueDate } from '#core/features/submissions/deadlines'
import { connection, host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import RunCard from '#app/features/judges/runs/RunCard.vue'
import { useOverview } from '#app/features/judges/use-overview'
import { useSave } from '#app/shell/use-save'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { date, language, t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { models } from '../models.phrases'
import AppealList from './AppealList.vue'
import ModelStages from './ModelStages.vue'
import RowHistory from './RowHistory.vue'

const { subject } = defineProps<{ subject: string }>()

const { version } = useIndex()
const overview = useOverview()
const unfinished = computed(() => {
  const runs =
    overview.value?.runs.filter(
      (run) => run.version === version && (run.kind === 'judge' || run.who === subject),
    ) ?? []
  return runs.filter(
    (run) => run.state !== 'finished' && run === runs.find(({ who }) => who === run.who),
  )
})
// A run writes all the time, so the figures wait for its end.
const follows = () =>
  unfinished.value.some(({ state }) => state !== 'paused') || connection.revision
const list = useAnswer(() => version, host.models.list, { follows })
const history = useAnswer(() => ({ version, subject }), host.models.history, { follows })
const model = computed(() => list.value?.find((one) => one.subject === subject))
const isWithheld = computed(() => useIndex().rows.some(({ grading }) => grading.withheld))
const isCallable = computed(
  () =>
    !!overview.value?.models.some(
      ({ role, id, server }) => role === 'subject' && id === subject && server,
    ),
)

const submit = useAction((day: string) => host.models.setSubmitted({ version, subject }, day))
const report = useSave(models.report, (folder) =>
  host.models.saveReport({ version, subject }, folder, language.value),
)
</script>

<template>
  <ScreenFrame :title="subject" :back="{ to: '/models', label: t(models.back) }">
    <template #beside
      ><span class="muted">{{ model?.provider }}</span></template
    >
    <template #actions>
      <UiButton
        :icon="FileText"
        :disabled="!model?.versions.some(({ row }) => row.scored)"
        :action="report"
        >{{ t(models.report) }}</UiButton
      >
    </template>
    <HiddenNotice :subject />
    <ErrorNotice :error="list.error ?? history.error ?? report.error ?? submit.error" />
    <RunCard v-for="run in unfinished" :key="run.key" :run @changed="overview.refresh" />
    <div v-if="model" class="with-aside">
      <div class="stack">
        <ModelStages
          v-for="progress in model.versions.length ? model.versions : [undefined]"
          :key="progress?.row.subjectVersion ?? ''"
          :subject
          :progress
          :is-callable
          @started="overview.refresh"
        />
      </div>
      <aside class="stack">
        <div class="card">
          <TextField
            :model-value="model.submitted"
            type="date"
            :label="t(models.submitted)"
            :hint="
              model.submitted
                ? t(models.dueOn, { date: date(dueDate(model.submitted)) })
                : t(models.dueHint)
            "
            @blur="
              $event.target.value &&
              $event.target.value !== model.submitted &&
              submit.run($event.target.value)
            "
          />
        </div>
        <template v-if="history.value">
          <RowHistory :subject :events="history.value.events" />
          <AppealList :history="history.value" />
        </template>
      </aside>
    </div>
    <UiNotice v-else-if="list.value && !isWithheld">{{ t(models.gone) }}</UiNotice>
  </ScreenFrame>
</template>

<style scoped>
.with-aside > aside {
  position: static;
  flex: 2 1 320px;
}
</style>
