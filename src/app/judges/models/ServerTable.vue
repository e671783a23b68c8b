<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import type { Server } from '#host/contract/judges'
import { host } from '#app/host/client'
import { dateTime, t } from '#app/language'
import { judges } from '#app/locales/judges'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { serverName } from '../server-name'

defineProps<{ servers: Server[] }>()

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
  <div v-else class="card flush">
    <table class="table">
      <thead>
        <tr>
          <th>{{ t(judges.server) }}</th>
          <th>{{ t(judges.consent) }}</th>
          <th>{{ t(judges.key) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ origin, consent, isLocal, hasKey } in servers" :key="origin">
          <th scope="row">{{ serverName(origin) }}</th>
          <td>
            <div v-if="consent" class="row">
              {{ t(judges.consentBy, { by: consent.by, at: dateTime(consent.at) }) }}
              <UiButton small @click="withdraw.run(origin)">{{ t(judges.withdraw) }}</UiButton>
            </div>
            <span v-else class="muted">{{ t(isLocal ? judges.stayHere : judges.noConsent) }}</span>
          </td>
          <td>
            <div v-if="hasKey" class="row">
              {{ t(judges.keySaved) }}
              <UiButton small @click="forget.run(origin)">{{ t(judges.forget) }}</UiButton>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <ErrorNotice :error="withdraw.error ?? forget.error" />
</template>
