<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Drill } from '#core/features/agreement/drill'
import { blockMarkup, summaryMarkup } from '#core/features/agreement/view/markup'
import { t } from '#app/ui/language'
import UiTabs from '#app/ui/UiTabs.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { agreement } from './agreement.phrases'
import { agreementTerms } from './help.phrases'
import type { Shown } from './report.worker'
import ReportMarkup from '#app/shell/ReportMarkup.vue'
import SendForReview from './SendForReview.vue'

const TERMS = [agreementTerms.panel, agreementTerms.criticalFail, agreementTerms.interval]

const { shown } = defineProps<{ shown: Shown }>()
const emit = defineEmits<{ open: [drill: Drill]; focus: [rater: string] }>()

const wanted = shallowRef('thresholds')
const sections = computed(() => shown.document.sections)
const section = computed(
  () => sections.value.find(({ id }) => id === wanted.value) ?? sections.value[0],
)
const rater = shallowRef<string>()
/** One judge's figures must never stand under another's name. */
const isBehind = computed(
  () => rater.value !== shown.focus && shown.raters.some(({ value }) => value === rater.value),
)
const summary = computed(() => [summaryMarkup(shown.document.summary)])
const blocks = computed(() => section.value?.blocks.map(blockMarkup) ?? [])
</script>

<template>
  <div class="row spread small muted scope">
    <span>{{ shown.document.scope }}</span>
    <span class="row terms">
      <UiTerm v-for="term in TERMS" :key="term.name.code" :term>{{ t(term.name) }}</UiTerm>
    </span>
  </div>
  <ReportMarkup :parts="summary" @open="emit('open', $event)" />
  <UiTabs
    :model-value="section?.id ?? ''"
    :label="t(agreement.sections)"
    :options="sections.map(({ id, title }) => ({ value: id, label: title }))"
    @update:model-value="wanted = $event"
  />
  <section v-if="section" class="card stack" :aria-label="section.title">
    <div class="row spread">
      <h2>{{ section.title }}</h2>
      <SendForReview
        v-if="section.id === 'review' && shown.flagged.length"
        :responses="shown.flagged"
      />
      <UiTabs
        v-if="section.byRater && shown.raters.length > 1"
        :model-value="(isBehind ? rater : shown.focus) ?? ''"
        :label="t(agreement.focus)"
        :options="shown.raters"
        @update:model-value="emit('focus', (rater = $event))"
      />
    </div>
    <progress v-if="section.byRater && isBehind" :aria-label="section.title" />
    <ReportMarkup v-else :key="section.id" :parts="blocks" @open="emit('open', $event)" />
  </section>
</template>

<style scoped>
.scope {
  margin: calc(-1 * var(--space-3)) 0 calc(-1 * var(--space-2));
}
@media (width < 900px) {
  .scope {
    margin-top: 0;
  }
}
.terms {
  column-gap: var(--space-4);
}
</style>
