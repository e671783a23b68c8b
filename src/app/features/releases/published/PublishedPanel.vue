<script setup lang="ts">
import { Globe, PackageCheck } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ReleasesOverview } from '#host/contract/releases'
import EmptyState from '#app/ui/EmptyState.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { history, website } from '../published.phrases'
import { releases } from '../releases.phrases'
import ComparisonCard from './ComparisonCard.vue'
import ReleaseCard from './ReleaseCard.vue'
import SiteDialog from './SiteDialog.vue'

const { overview } = defineProps<{ overview: ReleasesOverview }>()

const published = computed(() => overview.published)
const names = computed(() => [
  ...new Set(published.value.map(({ statement }) => statement.release)),
])
const latestEdition = computed(() => published.value.find(({ froze }) => froze))
const isBuilding = ref(false)
</script>

<template>
  <EmptyState
    v-if="published.length === 0"
    :icon="PackageCheck"
    :title="t(history.emptyTitle)"
    :text="t(history.emptyText)"
  >
    <UiButton variant="primary" to="/releases/prepare">{{ t(releases.prepare) }}</UiButton>
  </EmptyState>
  <template v-else>
    <div class="card slim row spread">
      <span class="grow">{{ t(website.about) }}</span>
      <UiButton :icon="Globe" @click="isBuilding = true">{{ t(website.open) }}</UiButton>
    </div>
    <SiteDialog v-if="isBuilding" @close="isBuilding = false" />
    <ReleaseCard
      v-for="release in published"
      :key="release.payloadSha256"
      :release
      :is-latest-edition="release === latestEdition"
    />
    <ComparisonCard v-if="names.length > 1" :key="names.length" :names />
  </template>
</template>
