<script setup lang="ts">
import { Laptop, Mail, MailOpen, MailPlus } from '@lucide/vue'
import { computed, onMounted, onUnmounted } from 'vue'
import { message } from '#core/lib/text/message'
import { useWorkspace } from '#app/data/workspace'
import { useCommands } from '#app/shell/guidance'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import ArrivalNotices from './ArrivalNotices.vue'
import { useArrivals } from './arrivals'
import CommitteePost from './CommitteePost.vue'
import ExchangeFolder from './ExchangeFolder.vue'
import JoinSteps from './JoinSteps.vue'
import MemberPost from './MemberPost.vue'
import { packets } from './packets.phrases'
import { usePackets } from './store'
import TeamTabs from './TeamTabs.vue'
import WordsForm from './WordsForm.vue'

const ACTIONS = ['invite', 'saveCard', 'save', 'saveElsewhere', 'copyWorkspace'] as const

const store = usePackets()
const arrivals = useArrivals()
const committee = computed(() =>
  store.overview?.side === 'member' ? store.overview.peers[0] : undefined,
)
/** Those for whom a remote member of the committee has tasks that the committee has yet to hear of. */
const others = computed(() => store.overview?.peers.slice(1).filter(({ hasNews }) => hasNews) ?? [])
// The example has no passphrase, so a copy of it would protect nothing.
const mayMove = computed(
  () =>
    !useWorkspace().open?.unprotected &&
    (!committee.value || committee.value.stage === 'confirmed'),
)
const heldBack = computed(
  () => new Set(store.overview?.peers.flatMap((peer) => peer.heldBack.map((reason) => t(reason)))),
)

onMounted(store.load)
// The stores outlive the screen, and what they tell of this visit must not.
onUnmounted(() => {
  arrivals.opened = []
  for (const action of ACTIONS) store[action].error = undefined
})
useCommands(() =>
  store.due.map(({ peer }) => ({
    name:
      peer === committee.value?.peer ? packets.saveMine : message(packets.saveFor, { id: peer }),
    run: () => store.save.run([peer]),
  })),
)
</script>

<template>
  <ScreenFrame
    :title="
      t(
        committee
          ? packets.sendAndReceive
          : store.overview?.side === 'guest'
            ? packets.name
            : common.team,
      )
    "
  >
    <template v-if="store.overview?.side === 'committee'" #beside><TeamTabs /></template>
    <template v-if="store.overview?.side === 'committee'" #actions>
      <UiButton :icon="MailPlus" to="/team?add=remote">{{ t(common.invite) }}</UiButton>
      <UiButton :icon="MailOpen" :busy="arrivals.busy" @click="arrivals.choose()">{{
        t(packets.openOrCard)
      }}</UiButton>
    </template>
    <ErrorNotice :error="store.error" />
    <ErrorNotice v-for="action in ACTIONS" :key="action" :error="store[action].error" />
    <ArrivalNotices />
    <UiNotice
      v-if="store.saved"
      tone="pass"
      role="status"
      :title="t(store.saved.advice, { to: store.saved.to })"
    >
      <p v-for="path in store.saved.paths" :key="path">{{ path }}</p>
      <template v-if="store.saved.again" #actions>
        <UiButton small :action="store.saveElsewhere">{{ t(packets.elsewhere) }}</UiButton>
      </template>
    </UiNotice>
    <UiNotice v-for="reason in heldBack" :key="reason" tone="private">{{ reason }}</UiNotice>
    <EmptyState
      v-if="store.overview?.side === 'guest'"
      :icon="Mail"
      :title="t(packets.guestTitle)"
      :text="t(packets.guestText)"
    />
    <template v-else-if="store.overview">
      <CommitteePost v-if="!committee" :peers="store.overview.peers" />
      <MemberPost v-else-if="committee.stage === 'confirmed'" :committee />
      <WordsForm v-else-if="committee.awaitsWords" />
      <JoinSteps v-else :committee />
      <CommitteePost v-if="committee && others.length" :peers="others" />
      <details class="options" :open="!committee || !!store.overview.exchange.folder">
        <summary>{{ t(packets.otherWays) }}</summary>
        <div class="columns even" style="--column: 380px">
          <ExchangeFolder :state="store.overview.exchange" />
          <section v-if="mayMove" class="card stack tight">
            <UiHeading :title="t(packets.move)" :text="t(packets.moveText)" />
            <div>
              <UiButton :icon="Laptop" :action="store.copyWorkspace">{{
                t(packets.copy)
              }}</UiButton>
            </div>
          </section>
        </div>
      </details>
    </template>
  </ScreenFrame>
</template>
