<script setup lang="ts">
import { useRouter } from 'vue-router'
import { host } from '#app/host/client'
import { useLatest } from '#app/host/use-answer'
import { t } from '#app/language'
import { releases } from '#app/locales/releases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { useTabKeys } from '#app/ui/tab-keys'
import UiTabs from '#app/ui/UiTabs.vue'
import JustificationsPanel from './justifications/JustificationsPanel.vue'
import KeysPanel from './keys/KeysPanel.vue'
import PreparePanel from './prepare/PreparePanel.vue'
import PublishedPanel from './published/PublishedPanel.vue'
import { TABS, type Tab } from './tabs'
import VerifyPanel from './verify/VerifyPanel.vue'

defineProps<{ tab: Tab }>()

const router = useRouter()
const overview = useLatest(() => host.releases.overview())
const go = (to: Tab) => router.push(`/releases/${to}`)
useTabKeys(() => TABS, go)
</script>

<template>
  <ScreenFrame :title="t(releases.name)">
    <template #beside>
      <UiTabs
        :model-value="tab"
        :label="t(releases.name)"
        :options="TABS.map((value) => ({ value, label: t(releases[value]) }))"
        @update:model-value="go"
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
