<script setup lang="ts">
import { Check, KeyRound, ListChecks, MailPlus, Phone, Send } from '@lucide/vue'
import { computed } from 'vue'
import { hasRole } from '#core/journal/members'
import type { Team } from '#host/contract/members'
import type { PeerStatus } from '#host/contract/packets'
import IconButton from '#app/ui/IconButton.vue'
import { dateTime, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { joining, packets, peerStates } from './packets.phrases'
import { usePackets } from './store'
import { describeTally } from './tally'

const { member, status } = defineProps<{ member: Team['members'][number]; status?: PeerStatus }>()
const emit = defineEmits<{ confirm: []; call: []; renew: [] }>()

const store = usePackets()
const mayInvite = computed(() => store.overview?.side === 'committee')
const state = computed(() => {
  if (!status) return member.local ? 'local' : 'uninvited'
  if (status.hasOtherRole && mayInvite.value) return 'otherRole'
  if (status.hasNews) return 'news'
  if (status.stage !== 'confirmed')
    return status.words && !status.phrase ? 'welcomed' : status.stage
  return status.sentAt || !hasRole(member, 'reviewer') ? 'upToDate' : 'idle'
})
</script>

<template>
  <th scope="row">
    {{ member.id }} <span class="muted">{{ member.name }}</span>
  </th>
  <td>
    <UiBadge :tone="['news', 'toConfirm', 'otherRole'].includes(state) ? 'accent' : 'neutral'">{{
      t(peerStates[state])
    }}</UiBadge>
    <p v-if="status" class="small">{{ describeTally(status.contents) }}</p>
  </td>
  <td class="small">
    <p v-if="status?.sentAt">
      {{ t(packets.sent, { at: dateTime(status.sentAt) }) }}
      <UiBadge v-if="status.acknowledged" tone="pass" :icon="Check">{{
        t(packets.acknowledged)
      }}</UiBadge>
    </p>
    <p v-if="status?.receivedAt">
      {{ t(packets.received, { at: dateTime(status.receivedAt) }) }}
    </p>
  </td>
  <td>
    <div class="row unbroken">
      <UiButton v-if="status?.words && !status.phrase" small :icon="Phone" @click="emit('call')">{{
        t(joining.words)
      }}</UiButton>
      <UiButton
        v-if="
          state === 'idle' ||
          (state === 'welcomed' && !status?.sentAt && hasRole(member, 'reviewer'))
        "
        small
        variant="primary"
        :icon="ListChecks"
        :to="{ path: '/team/assign', query: { to: member.id } }"
        >{{ t(packets.assign) }}</UiButton
      >
      <UiButton
        v-else-if="['news', 'upToDate'].includes(state) || (state === 'welcomed' && status?.sentAt)"
        small
        :variant="state === 'news' ? 'primary' : 'normal'"
        :icon="Send"
        @click="store.save.run([member.id])"
        >{{ t(packets.saveTheirs) }}</UiButton
      >
      <UiButton
        v-else-if="state === 'toConfirm'"
        small
        variant="primary"
        :icon="Phone"
        @click="emit('confirm')"
        >{{ t(joining.compare) }}</UiButton
      >
      <UiButton
        v-else-if="state !== 'welcomed'"
        small
        :icon="MailPlus"
        @click="store.invite.run(member.id)"
        >{{ t(packets.saveInvitation) }}</UiButton
      >
      <IconButton
        v-if="status?.words && !status.phrase"
        :icon="MailPlus"
        :label="t(packets.invitationAgain, { id: member.id })"
        @click="store.invite.run(member.id)"
      />
      <IconButton
        v-if="status && mayInvite"
        :icon="KeyRound"
        :label="t(joining.newKeys, { id: member.id })"
        @click="emit('renew')"
      />
    </div>
  </td>
</template>

<style scoped>
.row {
  width: max-content;
  margin-left: auto;
}
</style>
