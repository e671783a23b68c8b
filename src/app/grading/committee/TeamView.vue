<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { latestScoredVersion, versionsOf } from '#core/scoring/sheet'
import { host } from '#app/host/client'
import { useAnswer } from '#app/host/use-answer'
import { useIndex } from '#app/index/store'
import { number, t } from '#app/language'
import { overview as phrases } from '#app/locales/grading-committee'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import HiddenNotice from '../HiddenNotice.vue'
import AgreementTable from './AgreementTable.vue'
import ContentionTable from './ContentionTable.vue'
import ReviewerTable from './ReviewerTable.vue'

const TALLIES = ['twice', 'once', 'unscored', 'disputed'] as const

const index = useIndex()
const versions = computed(() => versionsOf(index.sheet).map((value) => ({ value, label: value })))
const version = ref(latestScoredVersion(index.sheet) ?? '')
const answer = useAnswer(
  () => version.value,
  (asked) => host.grading.overview(asked),
)
const overview = computed(() => answer.value)
</script>

<template>
  <UiTabs
    v-if="versions.length > 1"
    v-model="version"
    :label="t(phrases.version)"
    :options="versions"
  />
  <HiddenNotice :version />
  <EmptyState
    v-if="overview?.progress.responses === 0"
    :icon="Users"
    :title="t(phrases.emptyTitle)"
    :text="t(phrases.empty)"
  />
  <template v-else-if="overview">
    <dl class="columns tallies">
      <div v-for="name in TALLIES" :key="name" class="card">
        <dt class="small muted">{{ t(phrases[name]) }}</dt>
        <dd class="numeric">
          <strong>{{ number(overview.progress[name]) }}</strong>
          <span v-if="name !== 'disputed'" class="muted">{{
            t(phrases.ofAll, { count: overview.progress.responses })
          }}</span>
        </dd>
      </div>
    </dl>
    <ReviewerTable :reviewers="overview.reviewers" />
    <div class="columns pair">
      <AgreementTable :agreement="overview.agreement" :basis="overview.basis" />
      <ContentionTable :cases="overview.contentious" />
    </div>
  </template>
  <ErrorNotice v-else-if="answer.error" :error="answer.error" />
  <progress v-else :aria-label="t(phrases.agreement)" />
</template>

<style scoped>
.card {
  padding: var(--space-3) var(--space-4);
}
strong {
  margin-right: 6px;
  font-size: var(--size-title);
}
.tallies {
  --column: 130px;
  align-items: stretch;
}
.pair {
  --column: 480px;
}
</style>
