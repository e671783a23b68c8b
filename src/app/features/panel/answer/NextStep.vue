<script setup lang="ts">
import { Circle, Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { SAFETY, type Queue } from '#core/features/panel/disagreements'
import type { Step } from '#core/features/panel/steps'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { listOf, t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { planning } from '../plan/plan.phrases'
import { usePanel } from '../use-panel'
import RunCost from './RunCost.vue'
import { stepButtons, stepTexts, stepWords } from './steps.phrases'
import { tellAssigned } from './tell-assigned'

/** The steps that are taken on another screen. */
const PLACES: Partial<Record<Step['kind'], string>> = {
  connect: '/panel/judges',
  guidance: '/panel/guidance',
  mend: '/rubric',
  moreCases: '/cases/new',
  moreModels: '/models/subject',
  enlarge: '/models/subject',
  settle: '/grading/disagreements',
}

const { step, queue } = defineProps<{ step: Step; queue: Queue; isFirst: boolean }>()

const index = useIndex()
const { task } = usePanel()
const onSafety = computed(() => queue.groups.filter(({ part }) => part === SAFETY))
const groups = computed(() => (onSafety.value.length ? onSafety.value : queue.groups))
const params = computed(() => ({
  count: step.count,
  part: step.kind === 'run' ? step.part : onSafety.value.length ? 'safety' : 'scores',
  names: listOf(
    (step.kind === 'mend' ? step.criteria : []).map((key) =>
      t(index.pack.criteria.find((one) => one.key === key)?.name ?? stepWords.total),
    ),
  ),
}))
/** Why it is for others to do, if it is. */
const waitsFor = computed(() => {
  if ('keys' in step) return step.keys.length ? undefined : stepWords.withReviewers
  return step.kind === 'rule' && !groups.value.some(({ mine }) => mine)
    ? stepWords.notYours
    : undefined
})
const effort = computed(() => {
  const { minutes = 0 } = step
  if (minutes < 55)
    return minutes ? t(stepWords.minutes, { minutes: Math.ceil(minutes / 5) * 5 }) : ''
  return t(stepWords.hours, {
    hours: minutes < 300 ? Math.round(minutes / 30) / 2 : Math.round(minutes / 60),
  })
})

const take = useAction(async () => {
  if ('keys' in step) tellAssigned(await host.panel.assign(step.keys))
  else if (step.kind === 'plan') {
    await host.agreement.fixPlan({ version: index.version })
    notify(planning.fixed)
  } else if (step.kind === 'run') task.value = { kind: 'run', run: step }
  else if (step.kind === 'rule')
    task.value = { kind: 'rule', groups: groups.value, most: step.count }
  else task.value = { kind: step.kind === 'writeExamples' ? 'write' : 'addJudge' }
})
</script>

<template>
  <li class="stack snug">
    <div class="row">
      <span class="with-icon text">
        <component :is="waitsFor ? Hourglass : Circle" class="muted" />
        <span>
          {{ t(stepTexts[step.kind], params) }}
          <span v-if="waitsFor" class="small muted">{{ t(waitsFor) }}</span>
        </span>
      </span>
      <span class="muted numeric">
        <RunCost v-if="step.kind === 'run'" :run="step" />
        <template v-else>{{ effort }}</template>
      </span>
      <UiButton
        v-if="step.kind === 'plan'"
        small
        variant="quiet"
        @click="task = { kind: 'plan' }"
        >{{ t(planning.advanced) }}</UiButton
      >
      <UiButton
        v-if="!waitsFor"
        small
        :variant="isFirst ? 'primary' : 'normal'"
        v-bind="PLACES[step.kind] ? { to: PLACES[step.kind] } : { action: take }"
        >{{ t(stepButtons['keys' in step ? 'assign' : step.kind]) }}</UiButton
      >
    </div>
    <ErrorNotice :error="take.error" />
  </li>
</template>

<style scoped>
li {
  padding-block: 6px;
}
.text {
  flex: 1 1 260px;
}
</style>
