<script setup lang="ts">
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import ImportPanel from './ImportPanel.vue'
import ResponsesPanel from './ResponsesPanel.vue'
import { TABS, type Tab } from './tabs'
import { transfer } from './transfer.phrases'
import WholeExport from './WholeExport.vue'

defineProps<{ tab: Tab }>()
</script>

<template>
  <ScreenFrame :title="t(transfer.name)">
    <template #beside>
      <ScreenTabs :tabs="TABS" :name-of="(one) => t(transfer[one])" :current="tab" />
    </template>
    <ImportPanel v-if="tab === 'import'" />
    <ResponsesPanel v-else-if="tab === 'responses'" />
    <WholeExport v-else />
  </ScreenFrame>
</template>
