<script setup lang="ts">
import { CircleCheck, CircleDashed } from '@lucide/vue'
import { computed, ref } from 'vue'
import { DOMAINS } from '#core/domains/domains'
import { isCalculated } from '#core/features/authoring/check-numbers'
import type { Step } from '#core/model/review.schema'
import { useCommands } from '#app/shell/guidance'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { useEditor } from '../editor/use-editor'
import { caseTerms } from '../help.phrases'
import { reviewPhrases as phrases, trailPhrases } from '../review.phrases'
import CommentList from './CommentList.vue'
import FilingActions from './FilingActions.vue'
import SignDialog from './SignDialog.vue'

type Signed = Exclude<Step, 'submitted'>

const { opened, content: draft, pack, isChanged } = useEditor()
const signing = ref<Signed>()
const calculated = computed(() => isCalculated(DOMAINS, pack.value, draft.value))

const experts = computed(() => {
  const { review, content } = opened.value
  const second = content.details.origin === 'synthetic' ? phrases.secondOfSynthetic : phrases.second
  return [
    { role: second, who: review.approvedBy },
    ...(calculated.value ? [{ role: phrases.third, who: review.calculationsBy }] : []),
  ]
})

const offered = computed(() => {
  const { bars, review, cosmeticBase } = opened.value
  const useful: [Signed, boolean][] = [
    ['changesRequested', true],
    ['calculationsValidated', calculated.value && !review.calculationsBy],
    ['cosmetic', !!cosmeticBase],
    ['frozen', !calculated.value || !!review.calculationsBy],
  ]
  return useful.flatMap(([step, isUseful]) =>
    isUseful && !bars[step] && !isChanged.value ? step : [],
  )
})
useCommands(() =>
  offered.value.map((step) => ({ name: phrases[step], run: () => (signing.value = step) })),
)
</script>

<template>
  <div class="stack">
    <section class="stack tight" :aria-label="t(phrases.signatures)">
      <div class="row">
        <h3>{{ t(phrases.signatures) }}</h3>
        <UiTerm :term="caseTerms.experts" />
      </div>
      <div v-for="{ role, who } in experts" :key="role.code" class="with-icon">
        <CircleCheck v-if="who" class="text-pass" /><CircleDashed v-else class="muted" />
        <span
          >{{ t(role) }}: <b v-if="who">{{ who }}</b><span v-else class="muted">{{
            t(phrases.pending)
          }}</span></span
        >
      </div>
      <p v-if="opened.review.state === 'inReview' && opened.bars.approved" class="small muted">
        {{ t(opened.bars.approved) }}
      </p>
      <UiNotice
        v-if="opened.stale.responses + opened.stale.scorings"
        class="small"
        tone="conditional"
        >{{ t(phrases.stale, { ...opened.stale }) }}</UiNotice
      >
      <div v-if="offered.length" class="row">
        <UiButton v-for="step in offered" :key="step" small @click="signing = step">{{
          t(phrases[step])
        }}</UiButton>
      </div>
    </section>
    <section v-if="opened.steps.length" class="stack tight ruled" :aria-label="t(phrases.trail)">
      <h3>{{ t(phrases.trail) }}</h3>
      <div
        v-for="({ step, author, at, remark }, turn) in opened.steps.toReversed()"
        :key="turn"
        class="small"
      >
        {{ t(trailPhrases[step], { who: author }) }} <span class="muted">· {{ dateTime(at) }}</span>
        <blockquote v-if="remark" class="prose">{{ remark }}</blockquote>
      </div>
    </section>
    <CommentList />
    <FilingActions />
    <SignDialog v-if="signing" :step="signing" @close="signing = undefined" />
  </div>
</template>

<style scoped>
blockquote {
  margin-top: var(--space-1);
  padding-left: var(--space-2);
  border-left: 2px solid var(--line-strong);
}
</style>
