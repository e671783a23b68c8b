<script setup lang="ts">
import { BookLock, FileText, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { glossary } from '#app/features/anonymize/glossary/glossary.phrases'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import SearchBox from '#app/ui/SearchBox.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import DraftCase from '../aids/DraftCase.vue'
import { cases } from '../cases.phrases'
import CaseTable from './CaseTable.vue'
import CoverageView from './CoverageView.vue'
import NewCaseDialog from './NewCaseDialog.vue'
import { FILTERS, LIST_VIEWS, useCaseList } from './use-case-list'

defineProps<{ starting?: boolean }>()

const index = useIndex()
const workspace = useWorkspace()
const { readable, shown, overview, hits, view, filter, family, query, showAll } = useCaseList()
const writes = computed(() => workspace.can('author', 'committee'))
const views = computed(() => LIST_VIEWS.map((value) => ({ value, label: t(cases[value]) })))
</script>

<template>
  <ScreenFrame :title="t(cases.name)">
    <template v-if="writes" #beside>
      <UiTabs v-model="view" :label="t(cases.view)" :options="views" />
    </template>
    <template v-if="writes" #actions>
      <UiButton :icon="BookLock" to="/cases/glossary">{{ t(glossary.name) }}</UiButton>
      <DraftCase v-if="workspace.can('author')" />
      <UiButton variant="primary" :icon="Plus" to="/cases/new">{{ t(cases.newCase) }}</UiButton>
    </template>
    <CoverageView v-if="view === 'coverage' && writes" />
    <template v-else-if="readable.length">
      <div class="filters">
        <SearchBox v-model="query" :label="t(cases.search)" />
        <select v-model="family" :aria-label="t(cases.byFamily)">
          <option value="">{{ t(common.allFamilies) }}</option>
          <option v-for="{ key, name } in index.pack.families" :key :value="key">
            {{ t(name) }}
          </option>
        </select>
        <select v-model="filter" :aria-label="t(cases.show)">
          <option v-for="name in FILTERS" :key="name" :value="name">{{ t(cases[name]) }}</option>
        </select>
        <span class="muted numeric" role="status">{{
          t(common.caseCount, { count: shown.length })
        }}</span>
      </div>
      <ErrorNotice :error="hits.error ?? overview.error" />
      <CaseTable
        v-if="shown.length"
        :rows="shown"
        :openings="overview.value?.openings ?? {}"
        :unapplied="overview.value?.unapplied"
        :hits="hits.value"
        :filter="[query, family, filter].join()"
      />
      <div v-else class="row">
        <span class="muted">{{ t(cases.noMatch) }}</span>
        <UiButton small @click="showAll">{{ t(cases.showAll) }}</UiButton>
      </div>
    </template>
    <EmptyState
      v-else
      :icon="FileText"
      :title="t(cases.empty)"
      :text="t(writes ? cases.emptyForAuthor : cases.emptyForReviewer)"
    >
      <UiButton v-if="writes" to="/cases/new">{{ t(cases.writeFirst) }}</UiButton>
    </EmptyState>
    <NewCaseDialog v-if="starting && writes" />
  </ScreenFrame>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: 1fr 240px 200px 80px;
  align-items: center;
  gap: var(--space-2);
}
.filters input {
  max-width: none;
}
.filters span {
  text-align: right;
}
@media (width < 900px) {
  .filters {
    grid-template-columns: 1fr 1fr auto;
  }
  .filters input {
    grid-column: 1 / -1;
  }
}
</style>
