<script setup lang="ts">
import { ListChecks, Send } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { hasRole } from '#core/journal/members'
import type { Team } from '#host/contract/members'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { packets as packetPhrases } from '#app/features/packets/packets.phrases'
import { usePackets } from '#app/features/packets/store'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { useDoubled } from './doubled'
import GoldReviews from './GoldReviews.vue'
import PlanForm from './PlanForm.vue'
import { assigning } from './team.phrases'

const { members } = defineProps<{ members: Team['members'] }>()

const packets = usePackets()
const router = useRouter()
const answer = useLatest(() => host.members.board())
const board = computed(() => answer.value)
const index = useIndex()
const hasWork = computed(() => board.value?.versions.includes(index.version))
const goldReviews = computed(
  () =>
    board.value?.goldReviews.filter(({ key }) => index.rows.some((row) => row.key === key)) ?? [],
)
const reviewers = computed(() =>
  members.filter((member) => !member.removed && hasRole(member, 'reviewer')),
)

const doubled = useDoubled()
const withdrawDoubled = useAction(() => host.members.withdrawDoubled())

async function saveDue() {
  await router.push('/packets')
  await packets.save.run(packets.due.map(({ peer }) => peer))
}
</script>

<template>
  <ErrorNotice :error="answer.error ?? withdrawDoubled.error" />
  <UiNotice v-if="doubled.count.value" tone="conditional">
    {{ t(assigning.doubled, { count: doubled.count.value }) }}.
    <template #actions
      ><UiButton small :action="withdrawDoubled">{{
        t(assigning.withdrawDoubled)
      }}</UiButton></template
    >
  </UiNotice>
  <template v-if="board">
    <PlanForm v-if="hasWork" :reviewers :workloads="board.workloads" />
    <UiNotice v-if="packets.due.length" tone="accent" role="status">
      {{ t(assigning.toSend) }}
      <template #actions
        ><UiButton variant="primary" :icon="Send" @click="saveDue">{{
          t(packetPhrases.saveAll, { count: packets.due.length })
        }}</UiButton></template
      >
    </UiNotice>
    <GoldReviews v-if="goldReviews.length" :cases="goldReviews" :members />
    <EmptyState
      v-else-if="!hasWork"
      :icon="ListChecks"
      :title="t(assigning.emptyTitle)"
      :text="t(assigning.emptyText)"
    />
  </template>
</template>
