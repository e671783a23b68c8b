<script setup lang="ts">
import { Circle, CircleCheck, CircleDot } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { message, type Message, type Phrase } from '#core/lib/text/message'
import {
  editionPath,
  progressOf,
  STAGES,
  type NextStep,
  type Stage,
} from '#core/views/edition-path'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { path, stageNames, stepButtons, stepTexts } from './path.phrases'
import { usePanelStanding } from './use-panel-standing'

const SCREENS: Record<Stage, string> = {
  cases: '/cases',
  responses: '/models',
  reviews: '/team/assign',
  panel: '/panel',
  release: '/releases',
}
const STEPS: Record<NextStep, string> = {
  import: '/files/import',
  approve: '/cases',
  collect: '/models/subject',
  assign: '/team/assign',
  settle: '/grading/disagreements',
  answerFlags: '/grading/flags',
  awaitReviews: '/team/assign',
  validate: '/panel',
  publish: '/releases',
  publishLater: '/models',
  addModel: '/models/subject',
}

const index = useIndex()
const progress = computed(() => progressOf(index.rows))
const panel = usePanelStanding(() => progress.value.judged > 0)
const way = computed(() =>
  editionPath(progress.value, { isFrozen: !!index.frozen, panel: panel.value }),
)
const isKnown = computed(() => way.value.at !== 'panel' || !!panel.value || !!panel.error)

const lines = computed((): Record<Stage, (Message | Phrase)[]> => {
  const { responses, unseen, judged } = progress.value
  const { answer, safetyDisputes: count = 0 } = panel.value ?? {}
  return {
    cases: [message(path.cases, progress.value)],
    responses: [message(path.responses, { count: responses + unseen })],
    reviews: [message(path.reviews, progress.value)],
    panel: [
      judged ? (panel.error ?? path[answer ?? 'working']) : path.noPanel,
      ...(count && answer !== 'yes' ? [message(path.safetyDisputes, { count })] : []),
    ],
    release: [
      index.frozen ? message(path.published, { release: index.frozen.release }) : path.unpublished,
    ],
  }
})
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(path.title, { version: index.version }) }}</h2>
    <div class="card flush">
      <ol class="plain-list">
        <li
          v-for="stage in STAGES"
          :key="stage"
          :aria-current="stage === way.at ? 'step' : undefined"
        >
          <div class="row unbroken">
            <CircleCheck
              v-if="way.done.includes(stage)"
              class="text-pass"
              role="img"
              aria-hidden="false"
              :aria-label="t(path.done)"
            />
            <CircleDot v-else-if="stage === way.at" class="text-accent" />
            <Circle v-else class="muted" />
            <RouterLink class="covering" :to="SCREENS[stage]">{{
              t(stageNames[stage])
            }}</RouterLink>
          </div>
          <p v-for="line in lines[stage]" :key="line.code" class="small muted">{{ t(line) }}</p>
        </li>
      </ol>
      <div v-if="isKnown" class="next row spread">
        <p class="grow">
          <strong>{{ t(path.next) }}.</strong> {{ t(stepTexts[way.next]) }}
        </p>
        <UiButton variant="primary" :to="STEPS[way.next]">{{ t(stepButtons[way.next]) }}</UiButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
}
li {
  position: relative;
  padding: var(--space-3) var(--space-4);
}
li:hover {
  background: var(--sunken);
}
li[aria-current] {
  box-shadow: inset 0 -3px var(--accent);
}
li a {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
}
.next {
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
