<script setup lang="ts">
import { FileSpreadsheet, RefreshCw } from '@lucide/vue'
import { computed } from 'vue'
import { useHelp } from '#app/shell/guidance'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import SelectField from '#app/ui/SelectField.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { responseImport as words } from './response-import.phrases'
import ResponseColumns from './ResponseColumns.vue'
import ResponseDefaults from './ResponseDefaults.vue'
import ResponseRows from './ResponseRows.vue'
import { importing } from './transfer.phrases'
import { useResponseImport } from './use-response-import'

const job = useResponseImport()
useHelp(() => ({
  about: words.about,
  steps: [words.stepColumns, words.stepGiven, words.stepImport],
}))

const tally = computed(() => job.preview?.tally ?? { added: 0, same: 0, leftOut: 0 })
const wasRead = computed(() => Object.values(tally.value).some(Boolean))
</script>

<template>
  <UiNotice v-if="job.imported !== undefined" tone="pass" role="status">
    {{ t(words.done, { count: job.imported }) }}
    <template #actions
      ><UiButton small to="/team/assign">{{ t(words.assign) }}</UiButton></template
    >
  </UiNotice>
  <EmptyState
    v-if="!job.path"
    :icon="FileSpreadsheet"
    :title="t(words.emptyTitle)"
    :text="t(words.emptyText)"
  >
    <UiButton variant="primary" :icon="FileSpreadsheet" @click="job.choose">{{
      t(words.choose)
    }}</UiButton>
  </EmptyState>
  <div v-else class="columns" style="--column: 420px">
    <div class="stack">
      <section class="card stack tight">
        <h2>{{ t(importing.sources) }}</h2>
        <span class="prose">{{ job.path }}</span>
        <SelectField
          v-if="job.sheets.length > 1"
          v-model="job.sheet"
          :label="t(words.sheet)"
          @change="job.open.run(job.path)"
        >
          <option v-for="sheet in job.sheets" :key="sheet" :value="sheet">
            {{ sheet }}
          </option>
        </SelectField>
        <div class="row">
          <UiButton :icon="FileSpreadsheet" @click="job.choose">{{
            t(words.chooseAnother)
          }}</UiButton>
          <UiButton
            variant="quiet"
            :icon="RefreshCw"
            :busy="job.isReading"
            @click="job.readAgain"
            >{{ t(importing.checkAgain) }}</UiButton
          >
        </div>
      </section>
      <ErrorNotice :error="job.error" />
      <template v-if="job.preview && job.mapping">
        <ResponseColumns
          v-model="job.mapping"
          :columns="job.preview.columns"
          :fields="job.preview.fields"
        />
        <p v-if="job.preview.isBlind" class="small muted">{{ t(words.blind) }}</p>
      </template>
    </div>
    <div v-if="job.preview && job.mapping" class="stack">
      <ResponseDefaults v-model="job.mapping" />
      <section class="card stack" :aria-busy="!job.isCurrent">
        <div class="row spread">
          <div class="row" role="status">
            <h2>{{ wasRead ? t(words.added, { count: tally.added }) : t(words.incomplete) }}</h2>
            <UiBadge v-if="tally.same">{{ t(words.same, { count: tally.same }) }}</UiBadge>
            <UiBadge v-if="tally.leftOut" tone="fail">{{
              t(words.leftOut, { count: tally.leftOut })
            }}</UiBadge>
          </div>
          <UiButton
            v-if="tally.added"
            variant="primary"
            :busy="job.confirm.busy || !job.isCurrent"
            @click="job.confirm.run()"
            >{{ t(words.confirm, { count: tally.added }) }}</UiButton
          >
        </div>
        <p v-if="tally.leftOut" class="muted">{{ t(words.rowsLeftOut) }}</p>
        <ProblemList v-if="job.preview.problems.length" :problems="job.preview.problems" />
      </section>
      <ResponseRows v-if="job.preview.rows.length" :rows="job.preview.rows" />
    </div>
  </div>
</template>
