<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed } from 'vue'
import type { Overview } from '#core/features/grading/team/overview'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import CountTiles from '#app/ui/CountTiles.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { overview as phrases } from '../committee.phrases'
import { hiddenCount } from '../hidden'
import HiddenNotice from '../HiddenNotice.vue'
import AgreementTable from './AgreementTable.vue'
import ContentionTable from './ContentionTable.vue'
import ReviewerTable from './ReviewerTable.vue'

const TALLIES = ['twice', 'once', 'unscored', 'disputed'] as const

const { version } = useIndex()
const answer = useLatest(() => host.grading.overview(version))
const overview = computed(() => answer.value)
const tilesOf = (progress: Overview['progress']) =>
  TALLIES.map((name) => ({
    name: t(phrases[name]),
    count: progress[name],
    whole: name === 'disputed' ? undefined : progress.responses,
  }))
</script>

<template>
  <HiddenNotice />
  <EmptyState
    v-if="overview?.progress.responses === 0 && !hiddenCount()"
    :icon="Users"
    :title="t(phrases.emptyTitle)"
    :text="t(phrases.empty)"
  />
  <template v-else-if="overview">
    <CountTiles :tiles="tilesOf(overview.progress)" />
    <ReviewerTable :reviewers="overview.reviewers" />
    <div class="columns" style="--column: 480px">
      <AgreementTable :agreement="overview.agreement" :basis="overview.basis" />
      <ContentionTable :cases="overview.contentious" />
    </div>
  </template>
  <ErrorNotice v-else-if="answer.error" :error="answer.error" />
  <progress v-else :aria-label="t(phrases.agreement)" />
</template>
