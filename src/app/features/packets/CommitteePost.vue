<script setup lang="ts">
import { MailPlus, Send } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { hasRole } from '#core/journal/members'
import type { Team } from '#host/contract/members'
import type { PeerStatus } from '#host/contract/packets'
import { useTeam } from '#app/data/team'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useArrivals } from './arrivals'
import ConfirmDialog from './ConfirmDialog.vue'
import NewKeysDialog from './NewKeysDialog.vue'
import { packets } from './packets.phrases'
import PeerCells from './PeerCells.vue'
import { usePackets } from './store'
import WordsDialog from './WordsDialog.vue'

const { peers } = defineProps<{ peers: PeerStatus[] }>()

const store = usePackets()
const arrivals = useArrivals()
const members = useTeam()
/** A remote member writes only to those whom the committee has invited. */
const isListed = (member: Team['members'][number]) =>
  peers.some(({ peer }) => peer === member.id) ||
  (store.overview?.side === 'committee' && !(member.local && hasRole(member, 'committee')))
const rows = computed(() =>
  (members.value?.members ?? [])
    .filter((member) => !member.removed && isListed(member))
    .map((member) => ({ member, status: peers.find(({ peer }) => peer === member.id) })),
)
const confirming = ref<string>()
const calling = ref<string>()
const words = computed(() => peers.find(({ peer }) => peer === calling.value)?.words)
const renewing = ref<string>()
const phrase = computed(() => peers.find(({ peer }) => peer === confirming.value)?.phrase)

// A card is opened for the phone call that follows.
watch(
  () => arrivals.opened,
  ([receipt, ...others]) => {
    if (receipt?.outcome === 'card' && !others.length) confirming.value = receipt.from
  },
  { immediate: true },
)

function renewInstead() {
  renewing.value = confirming.value
  confirming.value = undefined
}
</script>

<template>
  <UiTable
    v-if="rows.length"
    v-slot="{ row }"
    :label="t(common.members)"
    :rows
    :row-key="({ member }) => member.id"
    :columns="[
      common.member,
      common.state,
      packets.latest,
      { title: common.actions, hidden: true },
    ]"
  >
    <PeerCells
      v-bind="row"
      @confirm="confirming = row.member.id"
      @call="calling = row.member.id"
      @renew="renewing = row.member.id"
    />
  </UiTable>
  <EmptyState
    v-else-if="members.value && store.overview?.side === 'committee'"
    :icon="MailPlus"
    :title="t(packets.emptyTitle)"
    :text="t(packets.emptyText)"
  >
    <UiButton variant="primary" to="/team?add=remote">{{ t(common.invite) }}</UiButton>
  </EmptyState>
  <div v-if="store.due.length > 1">
    <UiButton
      variant="primary"
      :icon="Send"
      :busy="store.save.busy"
      @click="store.save.run(store.due.map(({ peer }) => peer))"
      >{{ t(packets.saveAll, { count: store.due.length }) }}</UiButton
    >
  </div>
  <ConfirmDialog
    v-if="confirming && phrase"
    :id="confirming"
    :phrase
    @differ="renewInstead"
    @close="confirming = undefined"
  />
  <WordsDialog v-if="calling && words" :id="calling" :words @close="calling = undefined" />
  <NewKeysDialog v-if="renewing" :id="renewing" @close="renewing = undefined" />
</template>
