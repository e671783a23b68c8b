<script setup lang="ts">
import type { Remote } from 'comlink'
import { computed, shallowRef, watch } from 'vue'
import type { Drill } from '#core/features/agreement/drill'
import { blockMarkup } from '#core/features/agreement/view/markup'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiPager from '#app/ui/UiPager.vue'
import { evidence } from './agreement.phrases'
import EvidenceTable from './EvidenceTable.vue'
import type { ReportWorker } from './report.worker'
import ReportMarkup from '#app/shell/ReportMarkup.vue'
import SendForReview from './SendForReview.vue'
import { useAgreement } from './store'

const PAGE = 25

const { drill, remote } = defineProps<{ drill: Drill; remote: Remote<ReportWorker> }>()
const emit = defineEmits<{ close: [] }>()

const store = useAgreement()
const [from, position] = [shallowRef(0), shallowRef(0)]
const behind = useAnswer(
  () => [drill, language.value, from.value, PAGE] as const,
  (asked) => remote.behind(...asked),
  { follows: () => remote },
)
const page = computed(() => behind.value)
watch(from, () => (position.value = 0))
const chosen = computed(() => page.value?.items[position.value])

/** A rating table has scores, and no text to set beside them. */
const scores = useAnswer(
  () => store.table && chosen.value && ([chosen.value.item, language.value] as const),
  async (asked) => [blockMarkup(await remote.scoresOf(...asked))],
  ONCE,
)
</script>

<template>
  <UiDialog :title="drill.title" :width="store.table ? 900 : 1300" @close="emit('close')">
    <ErrorNotice :error="behind.error ?? scores.error" />
    <div v-if="page" class="panes" :class="{ single: store.table && page.total === 1 }">
      <fieldset v-if="page.total !== 1" class="list" :aria-label="t(evidence.list)">
        <p v-if="page.total <= PAGE" class="small muted">
          {{ t(evidence.count, { count: page.total }) }}
        </p>
        <UiPager v-model="from" :total="page.total" :size="PAGE" />
        <label v-for="({ item, name, scores: given }, at) in page.items" :key="item">
          <input v-model="position" class="visually-hidden" type="radio" name="item" :value="at" />
          {{ name }} <span class="small muted">{{ given }}</span>
        </label>
      </fieldset>
      <div v-if="chosen" :key="chosen.key" class="stack tight detail" tabindex="0">
        <h3 v-if="chosen.name !== drill.title">{{ chosen.name }}</h3>
        <ReportMarkup v-if="store.table" :parts="scores.value ?? []" />
        <EvidenceTable v-else :response="chosen.key" :criterion="drill.measure" />
      </div>
    </div>
    <template v-if="chosen && !store.table" #actions>
      <SendForReview :responses="[chosen.key]" />
    </template>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: flex;
  gap: var(--space-4);
  height: calc(100vh - 200px);
}
.single {
  height: auto;
}
.list {
  position: relative;
  flex: 0 0 240px;
  overflow: auto;
}
.list label {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  font-size: 13px;
  cursor: pointer;
}
.list label:has(:checked) {
  background: var(--accent-tint);
}
.list label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.detail {
  flex: 1;
  overflow: auto;
}
@media (width < 900px) {
  .panes {
    flex-direction: column;
    height: auto;
  }
  .list {
    flex: none;
    max-height: 120px;
  }
  .detail {
    flex: none;
  }
}
</style>
