<script setup lang="ts">
import { CircleAlert, CircleCheck, TriangleAlert } from '@lucide/vue'
import { relativeDay } from '#core/domains/ro/log/baseline'
import { caseWords, logPhrases } from '#core/domains/ro/log/log.phrases'
import type { FindingGroup, Trends } from '#core/domains/ro/log/trends'
import type { LogPeriods, LogView } from '#core/model/log-settings.schema'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { logs as phrases } from './logs.phrases'
import { moment } from './moment'
import { useLog } from './use-log'

const { trends, periods } = defineProps<{ trends: Trends; periods: LogPeriods }>()

const { view, change } = useLog()

function judge(id: string, verdict?: LogView['verdicts'][string]) {
  const others = Object.entries(view.value.verdicts).filter(([other]) => other !== id)
  change({ verdicts: Object.fromEntries(verdict ? [...others, [id, verdict]] : others) })
}

function sentenceOf({ stage }: FindingGroup, example?: FindingGroup['examples'][number]) {
  if (!example) return ''
  const day = t(caseWords.day, { day: String(relativeDay(example.time, periods)) })
  const where = [moment(example.time, trends.grain), day, stage && t(logPhrases.stage, { stage })]
  return `${where.filter(Boolean).join(' · ')}: ${t(example.message)}`
}
</script>

<template>
  <section class="card slim stack tight" :aria-label="t(phrases.findings)">
    <p v-if="!trends.findings.length" class="with-icon">
      <CircleCheck class="text-pass" />{{ t(phrases.noFindings) }}
    </p>
    <div v-for="group in trends.findings" :key="group.id" class="row top">
      <div class="with-icon text" :class="{ muted: view.verdicts[group.id] }">
        <CircleCheck v-if="view.verdicts[group.id]" />
        <CircleAlert v-else-if="group.outcome === 'contradiction'" class="text-fail" />
        <TriangleAlert v-else class="text-conditional" />
        <div>
          {{ sentenceOf(group, group.examples[0]) }}
          <details v-if="group.count > 1" class="small">
            <summary>{{ t(phrases.moreRows, { count: group.count - 1 }) }}</summary>
            <p v-for="(example, at) in group.examples.slice(1)" :key="at">
              {{ sentenceOf(group, example) }}
            </p>
            <p v-if="group.count > group.examples.length" class="muted">
              {{ t(phrases.restOnChart) }}
            </p>
          </details>
        </div>
      </div>
      <span v-if="group.check === 'range'" class="small muted">{{ t(phrases.leftOut) }}</span>
      <div v-else-if="view.verdicts[group.id]" class="row">
        <span class="small muted">{{ t(phrases[view.verdicts[group.id] ?? 'leftOut']) }}</span>
        <UiButton small @click="judge(group.id)">{{ t(common.undo) }}</UiButton>
      </div>
      <div v-else class="row">
        <UiButton small @click="judge(group.id, 'leftOut')">{{
          t(phrases.leaveOut, { count: group.count })
        }}</UiButton>
        <UiButton small @click="judge(group.id, 'intended')">{{ t(phrases.isIntended) }}</UiButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.text {
  flex: 1 1 320px;
  padding-top: 3px;
}
</style>
