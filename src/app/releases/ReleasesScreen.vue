<script setup lang="ts">
import { host } from '#app/host/client'
import { useLatest } from '#app/host/use-answer'
import { t } from '#app/language'
import { releases } from '#app/locales/releases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import ScreenTabs from '#app/ui/ScreenTabs.vue'
import JustificationsPanel from './justifications/JustificationsPanel.vue'
import KeysPanel from './keys/KeysPanel.vue'
import PreparePanel from './prepare/PreparePanel.vue'
import PublishedPanel from './published/PublishedPanel.vue'
import { TABS, type Tab } from './tabs'
import VerifyPanel from './verify/VerifyPanel.vue'

defineProps<{ tab: Tab }>()

const overview = useLatest(() => host.releases.overview())
</script>

<template>
  <ScreenFrame :title="t(releases.name)">
    <template #beside>
      <ScreenTabs
        path="/releases"
        :label="t(releases.name)"
        :tabs="TABS"
        :name-of="(one) => t(releases[one])"
        :current="tab"
      />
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
