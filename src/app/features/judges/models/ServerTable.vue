<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { JudgesOverview, Server } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useAction } from '#app/ui/use-action'
import { judges } from '../judges.phrases'
import { serverName } from '../server-name'
import ConsentDialog from './ConsentDialog.vue'
import NetworkButton from './NetworkButton.vue'

const { overview } = defineProps<{ overview: JudgesOverview }>()

const servers = computed(() => {
  const all = [...overview.servers, ...overview.models.flatMap(({ server }) => server ?? [])]
  return [...new Map(all.map((server) => [server.origin, server])).values()]
})
const holdersAt = (origin: string) =>
  overview.models.flatMap(({ id, server, hasKey }) =>
    hasKey && server?.origin === origin ? id : [],
  )
const asking = shallowRef<Server>()

const withdraw = useAction((origin: string) => host.judges.withdrawConsent(origin))
const forget = useAction((origin: string) => host.judges.forgetKey(origin))
</script>

<template>
  <EmptyState
    v-if="!servers.length"
    :icon="ShieldCheck"
    :title="t(judges.noServers)"
    :text="t(judges.noServersText)"
  />
  <UiTable
    v-else
    v-slot="{ row: { origin, consent, hasKey }, at }"
    :rows="servers"
    :row-key="({ origin }) => origin"
    :columns="[judges.server, judges.consent, judges.key]"
  >
    <th scope="row">{{ serverName(origin) }}</th>
    <td>
      <div v-if="consent" class="row">
        {{ t(judges.consentBy, { by: consent.by, at: dateTime(consent.at) }) }}
        <UiButton small @click="withdraw.run(origin)">{{ t(judges.withdraw) }}</UiButton>
      </div>
      <div v-else class="row">
        <span class="muted">{{ t(judges.noConsent) }}</span>
        <UiButton small @click="asking = servers[at]">{{ t(judges.giveConsent) }}</UiButton>
      </div>
    </td>
    <td>
      <div v-if="hasKey" class="row">
        {{ t(judges.keySaved) }}
        <span class="muted">{{ holdersAt(origin).join(', ') }}</span>
        <UiButton small @click="forget.run(origin)">{{ t(judges.forget) }}</UiButton>
      </div>
    </td>
  </UiTable>
  <div class="row"><NetworkButton /></div>
  <ConsentDialog v-if="asking" :server="asking" @close="asking = undefined" />
  <ErrorNotice :error="withdraw.error ?? forget.error" />
</template>
