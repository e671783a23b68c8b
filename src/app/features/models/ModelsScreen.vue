<script setup lang="ts">
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { judges } from '#app/features/judges/judges.phrases'
import ModelRoster from '#app/features/judges/ModelRoster.vue'
import ServerTable from '#app/features/judges/models/ServerTable.vue'
import ModelList from './ModelList.vue'
import { TABS, type Tab } from './tabs'
import { useOverview } from '#app/features/judges/use-overview'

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
    <ModelList v-if="tab === 'standing'" />
    <template v-else-if="answer.value">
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
