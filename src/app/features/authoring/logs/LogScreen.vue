<script setup lang="ts">
import { ArrowLeft, ChartLine, LoaderCircle, Lock, Table2 } from '@lucide/vue'
import { computed, onMounted, ref, watch } from 'vue'
import { trainName } from '#core/domains/ro/log/names'
import { countWhere } from '#core/lib/collections'
import { useEditor } from '../editor/use-editor'
import type { OpenedLog } from '../editor/opened-log'
import { useHelp } from '#app/shell/guidance'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { focusScreen } from '#app/ui/focus'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import LogCharts from './LogCharts.vue'
import LogColumns from './LogColumns.vue'
import { logHelp, logs as phrases } from './logs.phrases'
import MakeCaseDialog from './MakeCaseDialog.vue'
import { provideLog } from './use-log'

const { opened } = defineProps<{ opened: OpenedLog }>()

const editor = useEditor()
const { answer, periods, guessed, change } = provideLog(opened)
const { about, ...steps } = logHelp
useHelp(() => ({ about, steps: Object.values(steps) }))
onMounted(focusScreen)

const tab = ref<'charts' | 'columns'>('charts')
const making = ref(false)
const tabs = computed(() =>
  (['charts', 'columns'] as const).map((value) => ({ value, label: t(phrases[value]) })),
)
const summary = computed(() => {
  const { columns = [], trends } = answer.value ?? {}
  const known = countWhere(columns, ({ role }) => role.variable)
  return t(phrases.summary, { rows: trends?.counts.rows ?? 0, known, columns: columns.length })
})
/** No figure that rests on a guess enters a case. */
const mustConfirm = computed(() => guessed.value.length > 0 || !!answer.value?.isMarkUnclear)
watch(
  () => answer.value?.isMarkUnclear,
  (isUnclear) => isUnclear && (tab.value = 'columns'),
)

function close(disguise = false) {
  editor.log.value = undefined
  editor.disguising.value = disguise
}
</script>

<template>
  <ScreenFrame :title="t(phrases.title)" fill data-own-undo>
    <template #beside>
      <UiBadge tone="private" :icon="Lock" class="name"
        ><span class="clipped">{{ opened.file.name }}</span></UiBadge
      >
      <span v-if="answer.value" class="small muted" role="status">{{ summary }}</span>
    </template>
    <template #actions>
      <select
        v-if="answer.value && answer.value.trains.length > 1"
        :value="answer.value.train"
        :aria-label="t(phrases.train)"
        @change="change({ train: ($event.target as HTMLSelectElement).value })"
      >
        <option v-for="train in answer.value.trains" :key="train" :value="train">
          {{ t(trainName(train)) }}
        </option>
      </select>
      <UiTabs v-if="answer.value" v-model="tab" :label="t(phrases.view)" :options="tabs" />
      <UiButton :icon="ArrowLeft" @click="close()">{{ t(phrases.back) }}</UiButton>
      <UiButton
        v-if="periods && !editor.sourceLocked.value"
        variant="primary"
        :icon="Table2"
        :disabled="mustConfirm"
        :busy="answer.waiting"
        @click="making = true"
        >{{ t(phrases.make) }}</UiButton
      >
    </template>
    <div class="stack tight body" :aria-busy="answer.waiting">
      <ErrorNotice :error="answer.error" />
      <template v-if="answer.value">
        <LogColumns
          v-if="tab === 'columns'"
          :described="answer.value"
          @confirmed="tab = 'charts'"
        />
        <template v-else>
          <UiNotice
            v-if="guessed.length || answer.value.problems.length"
            :tone="guessed.length ? 'conditional' : 'neutral'"
          >
            <template v-if="guessed.length">{{
              t(phrases.toConfirm, { count: guessed.length })
            }}</template>
            <template v-else>{{
              t(phrases.unread, { count: answer.value.problems.length })
            }}</template>
            <template #actions>
              <UiButton small @click="tab = 'columns'">{{ t(phrases.seeColumns) }}</UiButton>
            </template>
          </UiNotice>
          <LogCharts v-if="periods" :trends="answer.value.trends" :periods />
          <EmptyState
            v-else
            :icon="ChartLine"
            :title="t(phrases.nothingTitle)"
            :text="t(phrases.nothing)"
          >
            <UiButton @click="tab = 'columns'">{{ t(phrases.seeColumns) }}</UiButton>
          </EmptyState>
        </template>
      </template>
      <p v-else-if="!answer.error" class="with-icon muted" role="status">
        <LoaderCircle class="spinning" />{{ t(phrases.reading) }}
      </p>
    </div>
    <MakeCaseDialog
      v-if="making && answer.value && periods"
      :described="answer.value"
      :periods
      @close="making = false"
      @made="close"
    />
  </ScreenFrame>
</template>

<style scoped>
.body {
  position: relative;
  flex: 1;
  overflow: auto;
  padding: var(--space-2) var(--space-5) var(--space-5);
}
.body > :deep(*) {
  flex-shrink: 0;
}
.name {
  max-width: 220px;
}
select {
  width: auto;
}
@media (width < 900px) {
  .body {
    overflow: visible;
    padding: var(--space-3);
  }
}
</style>
