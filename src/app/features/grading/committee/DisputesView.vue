<script setup lang="ts">
import { Handshake, ShieldAlert } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { RaterOutcome } from '#core/features/grading/work'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { committee } from '../committee.phrases'
import { useGradingSession } from '../grading-session'
import { grading } from '../grading.phrases'
import HiddenNotice from '../HiddenNotice.vue'
import DossierDialog from './DossierDialog.vue'
import StandingLine from './StandingLine.vue'

const PAGE = 12

const session = useGradingSession()
const router = useRouter()
const filter = reactive({ text: '', first: PAGE })
watch(
  () => filter.text,
  () => (filter.first = PAGE),
)
// One more than is shown tells whether there are more.
const disputes = useAnswer(
  () => ({ text: filter.text, first: filter.first + 1 }),
  async (asked) => ({ ...asked, found: await host.grading.disputes(asked) }),
)
const found = computed(() => disputes.value?.found ?? [])
const shown = computed(() => found.value.slice(0, filter.first))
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
      <div class="row">
        <input
          v-model="filter.text"
          type="search"
          :aria-label="t(committee.search)"
          :placeholder="t(committee.search)"
        />
        <UiButton to="/team/assign?task=arbitrate">{{ t(committee.assign) }}</UiButton>
      </div>
    </div>
    <p v-if="!found.length" class="muted" role="status">{{ t(grading.noMatch) }}</p>
    <div v-else class="card flush">
      <table class="table">
        <thead>
          <tr>
            <th>{{ t(grading.case) }}</th>
            <th>{{ t(committee.about) }}</th>
            <th class="scorings">{{ t(committee.scorings) }}</th>
            <th>{{ t(committee.arbiter) }}</th>
            <th>
              <span class="visually-hidden">{{ t(committee.actions) }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ key, caseId, safety, reviews, ruling, reopened, arbiter, maySettle } in shown"
            :key
          >
            <th scope="row">{{ caseId }}</th>
            <td>
              <UiBadge v-if="safety" tone="fail" :icon="ShieldAlert">{{
                t(committee.safety)
              }}</UiBadge>
              <UiBadge v-else>{{ t(committee.verdict) }}</UiBadge>
            </td>
            <td>
              <div class="stack tight">
                <StandingLine v-for="(standing, at) in reviews" :key="at" :standing />
                <span v-if="hasRepeat(reviews)" class="small muted">{{
                  t(committee.twoLaptops)
                }}</span>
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
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="found.length > shown.length">
      <UiButton small @click="filter.first += PAGE">{{ t(committee.more) }}</UiButton>
    </div>
  </template>
  <DossierDialog v-if="looking" :response-key="looking" @close="looking = undefined" />
</template>

<style scoped>
input {
  width: 220px;
}
tbody th {
  white-space: nowrap;
}
.scorings {
  min-width: 224px;
}
@media (width < 900px) {
  .table :is(th, td) {
    padding-inline: var(--space-2);
  }
  /* The table may scroll sideways, but never its buttons out of sight. */
  tr > :last-child {
    position: sticky;
    right: 0;
    background: var(--surface);
  }
}
</style>
