<script setup lang="ts">
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { judges } from './judges.phrases'
import ModelRoster from './ModelRoster.vue'
import ServerTable from './models/ServerTable.vue'
import { TABS, type Tab } from './tabs'
import { useOverview } from './use-overview'

defineProps<{ tab: Tab }>()

const answer = useOverview()
</script>

<template>
  <ScreenFrame :title="t(judges.name)">
    <template #beside>
      <ScreenTabs
        :label="t(judges.view)"
        :tabs="TABS"
        :name-of="(one) => t(judges[one])"
        :current="tab"
      />
    </template>
    <ErrorNotice :error="answer.error ?? (tab === 'subject' ? answer.value?.problem : undefined)" />
    <template v-if="answer.value">
      <ModelRoster
        v-if="tab === 'subject'"
        :overview="answer.value"
        :role="tab"
        @changed="answer.refresh"
      />
      <ServerTable v-else :overview="answer.value" />
    </template>
  </ScreenFrame>
</template>
