<script setup lang="ts">
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import JustificationsPanel from './justifications/JustificationsPanel.vue'
import KeysPanel from './keys/KeysPanel.vue'
import PreparePanel from './prepare/PreparePanel.vue'
import PublishedPanel from './published/PublishedPanel.vue'
import { releases } from './releases.phrases'
import { TABS, type Tab } from './tabs'
import VerifyPanel from './verify/VerifyPanel.vue'

defineProps<{ tab: Tab }>()

const overview = useLatest(() => host.releases.overview())
</script>

<template>
  <ScreenFrame :title="t(releases.name)">
    <template #beside>
      <ScreenTabs :tabs="TABS" :name-of="(one) => t(releases[one])" :current="tab" />
    </template>
    <ErrorNotice :error="overview.error" />
    <template v-if="overview.value">
      <PreparePanel v-if="tab === 'prepare'" :overview="overview.value" />
      <JustificationsPanel v-else-if="tab === 'justifications'" />
      <PublishedPanel v-else-if="tab === 'published'" :overview="overview.value" />
      <VerifyPanel v-else-if="tab === 'verify'" :overview="overview.value" />
      <KeysPanel v-else :overview="overview.value" />
    </template>
  </ScreenFrame>
</template>
