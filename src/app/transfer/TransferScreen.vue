<script setup lang="ts">
import { useRouter } from 'vue-router'
import BundleExport from '#app/bundle/BundleExport.vue'
import { t } from '#app/language'
import { transfer } from '#app/locales/transfer'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { useTabKeys } from '#app/ui/tab-keys'
import UiTabs from '#app/ui/UiTabs.vue'
import ImportPanel from './ImportPanel.vue'
import ResponsesPanel from './ResponsesPanel.vue'
import { TABS, type Tab } from './tabs'
import WholeExport from './WholeExport.vue'

defineProps<{ tab: Tab }>()

const router = useRouter()
const go = (to: Tab) => router.push(`/files/${to}`)
useTabKeys(() => TABS, go)
</script>

<template>
  <ScreenFrame :title="t(transfer.name)">
    <template #beside>
      <UiTabs
        :model-value="tab"
        :label="t(transfer.name)"
        :options="TABS.map((value) => ({ value, label: t(transfer[value]) }))"
        @update:model-value="go"
      />
    </template>
    <ImportPanel v-if="tab === 'import'" />
    <ResponsesPanel v-else-if="tab === 'responses'" />
    <div v-else class="columns" style="--column: 420px">
      <BundleExport />
      <WholeExport />
    </div>
  </ScreenFrame>
</template>
