<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { scorerPhrases } from '#core/features/audit/audit.phrases'
import { LEAST_SAMPLE, USUAL_SAMPLE } from '#core/features/audit/draw'
import { formatCost } from '#core/features/releases/site/charts'
import { costOf } from '#core/features/results/operational'
import type { ModelSummary } from '#host/contract/models'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { judges } from '#app/features/judges/judges.phrases'
import StartDialog from '#app/features/judges/start/StartDialog.vue'
import { tellAssigned } from '#app/features/panel/answer/tell-assigned'
import PartRunDialog from '#app/features/panel/PartRunDialog.vue'
import PartialNote from '#app/features/results/PartialNote.vue'
import ProvisionalBadge from '#app/features/results/ProvisionalBadge.vue'
import QualityBar from '#app/features/results/QualityBar.vue'
import RowStatus from '#app/features/results/RowStatus.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, number, t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { models, modelTerms, stages } from '../models.phrases'
import SafetyDialog from './SafetyDialog.vue'
import StageRow from './StageRow.vue'

const { subject, progress } = defineProps<{
  subject: string
  progress?: ModelSummary['versions'][number]
  isCallable: boolean
}>()
const emit = defineEmits<{ started: [] }>()

const { version, frozen } = useIndex()
const model = () => ({ version, subject, subjectVersion: progress?.row.subjectVersion ?? '' })
const current = computed(() => (progress ? progress.stage : 'collect'))
const dialog = shallowRef<'collect' | 'judge' | 'safety'>()
const size = shallowRef(USUAL_SAMPLE)
const panel = useAnswer(
  () => (current.value === 'score' ? version : undefined),
  host.panel.progress,
  ONCE,
)
const callable = computed(
  () => panel.value?.judges.flatMap(({ id, isCallable }) => (isCallable ? id : [])) ?? [],
)

const notGiven = (keys: string[] = []) => keys.filter((key) => !progress?.assigned.includes(key))
const assign = useAction(async () =>
  tellAssigned(await host.panel.assign(notGiven(progress?.unscored))),
)
const audit = useAction(async () => tellAssigned(await host.models.audit(model(), size.value)))

const texts = computed(() => {
  if (!progress) return { collect: t(stages.notAsked) }
  const { row, answered, cases, unscored, hasDraw, toAudit, assigned, operation } = progress
  const given = assigned.length ? ` ${t(stages.withReviewers, { count: assigned.length })}` : ''
  const scorer = t(scorerPhrases[row.scoredBy], {
    humanCases: row.humanCases,
    cases: row.coverage.cases,
  })
  const [seconds, cost] = [operation?.median_latency_s, costOf(operation)]
  const took =
    seconds === undefined
      ? ''
      : t(models.took, {
          seconds: number(seconds, 1),
          cost: cost === undefined ? 'none' : formatCost(cost, language.value),
        })
  const auditing = {
    humans: t(stages.noAudit),
    audited: `${scorer}.`,
    panel: hasDraw ? t(stages.toAudit, { count: toAudit.length }) + given : t(stages.toDraw),
  }
  return {
    scorer,
    collect: `${t(stages.answered, { answered, cases })} ${took}`,
    score: t(stages.unscored, { count: unscored.length }) + (unscored.length ? given : ''),
    audit: auditing[row.scoredBy],
    safety: t(stages.unchecked, { count: row.status === 'Disqualified' ? 0 : row.unchecked }),
    publish: t(progress.isPublished ? stages.published : stages.unpublished),
  }
})
const publishing = computed(() => ({
  path: '/releases/prepare',
  query: frozen ? { by: progress?.row.scoredBy === 'humans' ? 'humans' : 'panel' } : {},
}))

function closeRun() {
  dialog.value = undefined
  emit('started')
}
</script>

<template>
  <section class="card stack tight" :aria-label="progress?.row.subjectVersion ?? subject">
    <template v-if="progress">
      <div class="row">
        <h2>{{ progress.row.subjectVersion }}</h2>
        <RowStatus :status="progress.row.status" />
        <ProvisionalBadge :row="progress.row" />
      </div>
      <div v-if="progress.row.q !== undefined" class="row">
        Q
        <QualityBar
          class="bar"
          :q="progress.row.q"
          :interval="progress.row.interval"
          :dim="!progress.row.rank"
        />
        <span class="small muted">{{ t(scorerPhrases.title) }}: {{ texts.scorer }}</span>
      </div>
      <PartialNote v-else :coverage="progress.row.coverage" />
    </template>
    <ol class="plain-list divided">
      <StageRow stage="collect" :current :text="texts.collect">
        <UiButton small to="/files/responses">{{ t(models.import) }}</UiButton>
        <UiButton v-if="isCallable" small variant="primary" @click="dialog = 'collect'">{{
          t(judges.collect)
        }}</UiButton>
        <UiButton v-else small variant="primary" to="/models/subject">{{
          t(judges.connect)
        }}</UiButton>
      </StageRow>
      <StageRow stage="score" :current :text="texts.score">
        <UiButton v-if="notGiven(progress?.unscored).length" small :action="assign">{{
          t(stages.byReviewers)
        }}</UiButton>
        <UiButton v-if="callable.length" small variant="primary" @click="dialog = 'judge'">{{
          t(stages.byPanel)
        }}</UiButton>
      </StageRow>
      <StageRow stage="audit" :current :text="texts.audit">
        <NumberField
          v-if="!progress?.hasDraw"
          v-model="size"
          class="size"
          :label="t(stages.size)"
          :term="modelTerms.audit"
          :min="LEAST_SAMPLE"
        />
        <UiButton
          v-if="!progress?.hasDraw || notGiven(progress.toAudit).length"
          variant="primary"
          :action="audit"
          >{{ t(progress?.hasDraw ? stages.assign : stages.draw) }}</UiButton
        >
      </StageRow>
      <StageRow stage="safety" :current :text="texts.safety">
        <UiButton small variant="primary" @click="dialog = 'safety'">{{
          t(stages.check)
        }}</UiButton>
      </StageRow>
      <StageRow
        stage="publish"
        :current="progress?.row.q === undefined ? (current ?? 'publish') : current"
        :text="texts.publish"
      >
        <UiButton small variant="primary" :to="publishing">{{ t(stages.publish) }}</UiButton>
      </StageRow>
    </ol>
    <ErrorNotice :error="assign.error ?? audit.error" />
    <StartDialog v-if="dialog === 'collect'" kind="collect" :who="subject" @close="closeRun" />
    <PartRunDialog
      v-else-if="dialog === 'judge'"
      :run="{ subject, judges: callable }"
      @close="closeRun"
    />
    <SafetyDialog v-else-if="dialog === 'safety'" :model="model()" @close="dialog = undefined" />
  </section>
</template>

<style scoped>
.bar {
  width: 300px;
  max-width: 100%;
}
.size {
  width: 170px;
}
</style>
