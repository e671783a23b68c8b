<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import type { Preparation, RunRequest } from '#host/contract/judges'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { runStart } from '../runs.phrases'
import { serverName } from '../server-name'

const { preparation, kind } = defineProps<{ preparation: Preparation; kind: RunRequest['kind'] }>()
defineEmits<{ show: [] }>()

const count = computed(() => preparation.needConsent.length)
const text = computed(() => {
  const { origin, isLocal, consent } = preparation.server
  const host = serverName(origin)
  const said = count.value
    ? t(runStart.consentText, { kind, host, count: count.value })
    : consent && kind !== 'collect'
      ? t(runStart.agreed, { host, by: consent.by, at: dateTime(consent.at) })
      : t(runStart.noGolds, { host })
  if (isLocal) return count.value ? `${said} ${t(runStart.mayPassOn)}` : said
  return origin.startsWith('https:') ? said : `${said} ${t(runStart.unencrypted)}`
})
</script>

<template>
  <UiNotice
    :tone="count ? 'private' : 'neutral'"
    :title="count ? t(runStart.consentTitle) : undefined"
  >
    {{ text }}
    <template #actions>
      <UiButton small :icon="Eye" @click="$emit('show')">{{ t(runStart.show) }}</UiButton>
    </template>
  </UiNotice>
</template>
