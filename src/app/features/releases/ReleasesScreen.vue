<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import BundleExport from './bundle/BundleExport.vue'
import JustificationsPanel from './justifications/JustificationsPanel.vue'
import KeysPanel from './keys/KeysPanel.vue'
import PreparePanel from './prepare/PreparePanel.vue'
import PublishedPanel from './published/PublishedPanel.vue'
import { releases } from './releases.phrases'
import { ADVANCED, MAIN, type Tab } from './tabs'
import VerifyPanel from './verify/VerifyPanel.vue'

const { tab } = defineProps<{ tab: Tab }>()

const router = useRouter()
const advanced = computed(() => ADVANCED.find((one) => one === tab))
const overview = useLatest(() => host.releases.overview())
</script>

<template>
  <ScreenFrame :title="t(releases.name)">
    <template #beside>
      <ScreenTabs
        :tabs="[...MAIN, ADVANCED[0]]"
        :name-of="(one) => t(one === ADVANCED[0] ? releases.advanced : releases[one])"
        :current="advanced ? ADVANCED[0] : tab"
      />
    </template>
    <div v-if="advanced">
      <UiTabs
        :model-value="advanced"
        :label="t(releases.advanced)"
        :options="ADVANCED.map((value) => ({ value, label: t(releases[value]) }))"
        @update:model-value="router.push(`/releases/${$event}`)"
      />
    </div>
    <ErrorNotice :error="overview.error" />
    <BundleExport v-if="tab === 'bundle'" />
    <template v-else-if="overview.value">
      <PreparePanel v-if="tab === 'prepare'" :overview="overview.value" />
      <JustificationsPanel v-else-if="tab === 'justifications'" />
      <PublishedPanel v-else-if="tab === 'published'" :overview="overview.value" />
      <VerifyPanel v-else-if="tab === 'verify'" :overview="overview.value" />
      <KeysPanel v-else :overview="overview.value" />
    </template>
  </ScreenFrame>
</template>
