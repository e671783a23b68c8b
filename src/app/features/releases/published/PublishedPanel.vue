<script setup lang="ts">
import { Archive, Globe, PackageCheck } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { useSave } from '#app/shell/use-save'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { history, keeping, website } from '../published.phrases'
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
const archive = useSave(keeping.archive, (folder) => host.releases.saveArchive(folder))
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
    <UiNotice v-if="overview.isArchiveDue && overview.readers.able.length" tone="private">
      {{ t(keeping.due) }}
      <template #actions>
        <UiButton :icon="Archive" :action="archive">{{ t(keeping.write) }}</UiButton>
      </template>
    </UiNotice>
    <ErrorNotice :error="archive.error" />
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
