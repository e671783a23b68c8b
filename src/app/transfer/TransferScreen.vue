<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '#app/language'
import { transfer } from '#app/locales/transfer'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import ExportPanels from './ExportPanels.vue'
import ImportPanel from './ImportPanel.vue'
import ResponsesPanel from './ResponsesPanel.vue'

const TABS = ['import', 'responses', 'export'] as const

defineProps<{ tab: (typeof TABS)[number] }>()
const router = useRouter()
</script>

<template>
  <ScreenFrame :title="t(transfer.name)">
    <template #beside>
      <UiTabs
        :model-value="tab"
        :label="t(transfer.name)"
        :options="TABS.map((value) => ({ value, label: t(transfer[value]) }))"
        @update:model-value="router.push(`/files/${$event}`)"
      />
    </template>
    <ImportPanel v-if="tab === 'import'" />
    <ResponsesPanel v-else-if="tab === 'responses'" />
    <ExportPanels v-else />
  </ScreenFrame>
</template>
