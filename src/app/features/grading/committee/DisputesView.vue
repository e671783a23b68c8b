<script setup lang="ts">
import { Handshake, ShieldAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { RaterOutcome } from '#core/features/grading/work'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import SearchBox from '#app/ui/SearchBox.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiPager from '#app/ui/UiPager.vue'
import UiTable from '#app/ui/UiTable.vue'
import { committee } from '../committee.phrases'
import { useGradingSession } from '../grading-session'
import { grading } from '../grading.phrases'
import HiddenNotice from '../HiddenNotice.vue'
import DossierDialog from './DossierDialog.vue'
import StandingLine from './StandingLine.vue'

const PAGE = 12
const COLUMNS = [
  common.case,
  committee.about,
  { title: committee.scorings, minWidth: '224px' },
  committee.arbiter,
  { title: common.actions, hidden: true },
]

const session = useGradingSession()
const { version } = useIndex()
const router = useRouter()
const [text, from] = [ref(''), ref(0)]
// One more than is shown tells whether there are more.
const disputes = useAnswer(
  () => ({ text: text.value, first: from.value + PAGE + 1 }),
  async (asked) => ({ ...asked, found: await host.grading.disputes({ ...asked, version }) }),
)
const found = computed(() => disputes.value?.found.slice(0, disputes.value.first - 1) ?? [])
const more = computed(() => disputes.value?.found.length === disputes.value?.first)
const looking = ref<string>()
const hasRepeat = (reviews: RaterOutcome[]) =>
  new Set(reviews.map(({ rater }) => rater)).size < reviews.length

async function settle(key: string) {
  await session.show({ key, task: 'arbitrate' })
  if (session.opened?.gradingItem.key === key) await router.push('/grading/desk')
}
</script>

<template>
  <HiddenNotice />
  <ErrorNotice v-if="disputes.error" :error="disputes.error" />
  <EmptyState
    v-else-if="disputes.value?.text === '' && !found.length"
    :icon="Handshake"
    :title="t(committee.noDisputesTitle)"
    :text="t(committee.noDisputes)"
  />
  <template v-else-if="disputes.value">
    <div class="row spread">
      <p class="muted">{{ t(committee.disputesIntro) }}</p>
      <div class="row unbroken">
        <SearchBox v-model="text" :label="t(committee.search)" />
        <UiButton to="/team/assign?task=arbitrate">{{ t(committee.assign) }}</UiButton>
      </div>
    </div>
    <p v-if="!found.length" class="muted" role="status">{{ t(grading.noMatch) }}</p>
    <UiPager
      v-else
      v-slot="{ shown }"
      v-model="from"
      :items="found"
      :size="PAGE"
      :more
      :filter="text"
      ><UiTable
        v-slot="{ row: { key, caseId, safety, reviews, ruling, reopened, arbiter, maySettle } }"
        :rows="shown"
        :row-key="({ key }) => key"
        :columns="COLUMNS"
      >
        <th scope="row" class="nowrap">{{ caseId }}</th>
        <td>
          <UiBadge v-if="safety" tone="fail" :icon="ShieldAlert">{{ t(committee.safety) }}</UiBadge>
          <UiBadge v-else>{{ t(committee.verdict) }}</UiBadge>
        </td>
        <td>
          <div class="stack tight">
            <StandingLine v-for="(standing, at) in reviews" :key="at" :standing />
            <span v-if="hasRepeat(reviews)" class="small muted">{{ t(committee.twoLaptops) }}</span>
          </div>
        </td>
        <td>
          <StandingLine v-if="ruling" :standing="ruling" />
          <div v-else-if="reopened" class="stack tight">
            <StandingLine v-for="(standing, at) in reopened.rulings" :key="at" :standing />
            <span class="row small">
              <UiBadge tone="conditional">{{ t(committee.reopened) }}</UiBadge>
              {{ t(committee[reopened.why]) }}
            </span>
          </div>
          <span v-else class="muted">{{
            arbiter ? t(committee.waitingFor, { id: arbiter }) : t(committee.unassigned)
          }}</span>
        </td>
        <td class="number">
          <UiButton v-if="maySettle" small variant="primary" @click="settle(key)">{{
            t(committee.settle)
          }}</UiButton>
          <UiButton v-else small @click="looking = key">{{ t(committee.see) }}</UiButton>
        </td>
      </UiTable></UiPager
    >
  </template>
  <DossierDialog v-if="looking" :response-key="looking" @close="looking = undefined" />
</template>

<style scoped>
@media (width < 900px) {
  /* The table may scroll sideways, but never its buttons out of sight. */
  :deep(tr > :last-child) {
    position: sticky;
    right: 0;
    background: var(--surface);
  }
}
</style>
