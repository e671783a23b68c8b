<script setup lang="ts">
import { FolderInput, RefreshCw, X } from '@lucide/vue'
import { computed } from 'vue'
import { countWhere } from '#core/lib/collections'
import { useWorkspace } from '#app/data/workspace'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import ImportTally from './ImportTally.vue'
import SourceButtons from './SourceButtons.vue'
import { importing } from './transfer.phrases'
import { useImport } from './use-import'

const workspace = useWorkspace()
const job = useImport()

const counts = computed(() => {
  const problems = job.preview?.problems ?? []
  const errors = countWhere(problems, ({ severity }) => severity === 'error')
  return { errors, warnings: problems.length - errors }
})
</script>

<template>
  <UiNotice v-if="job.imported !== undefined" tone="pass" role="status">
    {{ t(importing.done, { count: job.imported }) }}
    <template #actions
      ><UiButton small to="/">{{ t(importing.seeNext) }}</UiButton></template
    >
  </UiNotice>
  <EmptyState
    v-if="!job.paths.length"
    :icon="FolderInput"
    :title="t(importing.emptyTitle)"
    :text="t(importing.emptyText)"
  >
    <SourceButtons first @add="job.add" />
  </EmptyState>
  <div v-else class="columns" style="--column: 420px">
    <div class="stack">
      <section class="card stack tight">
        <h2>{{ t(importing.sources) }}</h2>
        <div v-for="path in job.paths" :key="path" class="row spread unbroken">
          <span class="prose">{{ path }}</span>
          <IconButton
            :icon="X"
            :label="t(importing.removeSource, { path })"
            :disabled="job.busy"
            @click="job.remove(path)"
          />
        </div>
        <div class="row">
          <SourceButtons :disabled="job.busy" @add="job.add" />
          <UiButton
            variant="quiet"
            :icon="RefreshCw"
            :disabled="job.confirm.busy"
            :busy="job.check.busy"
            @click="job.check.run(job.paths)"
            >{{ t(importing.checkAgain) }}</UiButton
          >
        </div>
      </section>
      <ErrorNotice :error="job.check.error ?? job.confirm.error" />
      <template v-if="job.preview">
        <ImportTally :tally="job.preview.tally" />
        <div v-if="job.preview.changedFiles.length" class="stack tight">
          <UiChoice
            v-model="job.replace"
            :disabled="job.busy"
            :label="t(importing.replace, { count: job.preview.changedFiles.length })"
          />
          <p class="changed small muted prose" tabindex="0">
            {{ job.preview.changedFiles.join('\n') }}
          </p>
        </div>
      </template>
    </div>
    <section v-if="job.preview" class="card stack">
      <div class="row spread">
        <h2>{{ t(importing.problems, counts) }}</h2>
        <UiButton v-if="job.count" variant="primary" :action="job.confirm">{{
          t(importing.confirm, { count: job.count })
        }}</UiButton>
      </div>
      <p v-if="!job.count" class="muted">{{ t(importing.nothingNew) }}</p>
      <UiNotice v-if="workspace.open?.unprotected" tone="conditional">{{
        t(importing.intoExample)
      }}</UiNotice>
      <UiNotice v-if="job.preview.matchedMembers.length">{{
        t(importing.matched, { ids: job.preview.matchedMembers.join(', ') })
      }}</UiNotice>
      <p v-if="counts.errors" class="muted">{{ t(importing.errorsLeftOut) }}</p>
      <ProblemList v-if="job.preview.problems.length" :problems="job.preview.problems" />
    </section>
  </div>
</template>

<style scoped>
.changed {
  /* Half a line shows that there are more. */
  max-height: 5.5lh;
  overflow: auto;
  padding-left: 23px;
}
</style>
