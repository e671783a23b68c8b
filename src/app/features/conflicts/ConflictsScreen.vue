<script setup lang="ts">
import { GitMerge } from '@lucide/vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiPager from '#app/ui/UiPager.vue'
import ConflictCard from './ConflictCard.vue'
import { conflicts } from './conflicts.phrases'
import { useConflicts } from './store'

const { listed } = useConflicts()
</script>

<template>
  <ScreenFrame :title="t(conflicts.name)">
    <ErrorNotice :error="listed.error" />
    <template v-if="listed.value?.length">
      <p class="muted">{{ t(conflicts.meanwhile) }}</p>
      <UiPager v-slot="{ shown }" :items="listed.value" :size="20">
        <ConflictCard v-for="conflict in shown" :key="conflict.kind + conflict.key" :conflict />
      </UiPager>
    </template>
    <EmptyState
      v-else-if="listed.value"
      :icon="GitMerge"
      :title="t(conflicts.noneTitle)"
      :text="t(conflicts.none)"
    />
  </ScreenFrame>
</template>
