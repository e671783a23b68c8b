<script setup lang="ts">
import { computed, ref } from 'vue'
import { analysisTable } from '#core/domains/ro/log/case-analysis'
import { historyOf } from '#core/domains/ro/log/case-history'
import { withLog } from '#core/domains/ro/log/case-start'
import { operatingTable, periodsNote } from '#core/domains/ro/log/case-table'
import { isoOf } from '#core/domains/ro/log/read/times'
import { unitsOf } from '#core/domains/ro/log/variables'
import { textOfKinds } from '#core/model/case-sections'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { host } from '#app/data/host/client'
import { useEditor } from '../editor/use-editor'
import { packed } from '../evidence/packing'
import { date, language, t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import type { DescribedLog } from './log.worker'
import { makePhrases as phrases } from './logs.phrases'
import { useLog } from './use-log'

const { described, periods } = defineProps<{ described: DescribedLog; periods: LogPeriods }>()
const emit = defineEmits<{ made: [disguise: boolean] }>()

/** Earlier lines are offered unticked. */
const USUAL_LINES = 15

const { file, evidence, view } = useLog()
const editor = useEditor()
const { content, details, pack, source } = editor
const { trends } = described

const metric = ref(false)
const attaches = ref(true)
const disguises = ref(false)
const takesAnalysis = ref(true)
const replaces = ref(!!evidence)

const history = computed(() => historyOf(trends, periods, language.value))
const ticked = ref([...history.value.lines.keys()].slice(-USUAL_LINES))
const table = computed(() =>
  operatingTable(trends, periods, {
    language: language.value,
    metric: metric.value,
    scaledBy: details.value.numbers?.scaledBy,
  }),
)
const note = computed(() => periodsNote(trends, periods, language.value))
const analysis = computed(() =>
  described.analysis ? analysisTable(described.analysis, periods, language.value) : [],
)

const hasOtherUnits = trends.lines.some(
  ({ variable, unit }) => unit !== (unitsOf(variable)[0] ?? ''),
)
const hasText = !!textOfKinds(pack.value, source.value, 'table', 'history').trim()
const dayZero = trends.grain === 'count' ? undefined : isoOf(periods.dayZero, 'day')
const { day_zero: earlier, labels = [] } = details.value.privacy ?? {}
const movesDayZero =
  dayZero &&
  earlier &&
  !dayZero.endsWith(earlier.slice(1)) &&
  labels.some(({ kind }) => kind === 'date')

async function make() {
  const shown = { ...view.value, train: described.train, periods }
  if (evidence?.mayChange) await host.evidence.setView(evidence.key, shown)
  else if (attaches.value && !evidence)
    await host.evidence.attach(editor.key, {
      name: file.name,
      data: await packed(file),
      view: shown,
    })
  const taken = {
    table: table.value,
    note: note.value,
    analysis: takesAnalysis.value ? analysis.value : [],
    lines: history.value.lines.filter((_, at) => ticked.value.includes(at)),
    later: history.value.later,
    dayZero,
    replaces: replaces.value,
  }
  editor.edit(withLog(pack.value, content.value, taken, language.value))
  emit('made', disguises.value)
}
</script>

<template>
  <UiDialog :title="t(phrases.title)" :width="1120" :confirm="t(phrases.fill)" :work="make">
    <UiNotice v-if="movesDayZero" tone="conditional">{{
      t(phrases.otherDayZero, { date: date(dayZero ?? '') })
    }}</UiNotice>
    <div class="columns" style="--column: 420px">
      <div class="stack tight small">
        <UiTable
          v-slot="{ row }"
          bare
          dense
          :label="t(phrases.table)"
          :columns="table[0]"
          :rows="table.slice(1)"
        >
          <td v-for="(cell, column) in row" :key="column" :class="{ nowrap: column }">
            {{ cell }}
          </td>
        </UiTable>
        <p class="muted">{{ note }}</p>
      </div>
      <div class="stack">
        <div class="stack snug">
          <UiChoice
            v-if="analysis.length"
            v-model="takesAnalysis"
            :label="t(phrases.analysis, { count: analysis.length - 1 })"
          />
          <UiChoice v-if="hasOtherUnits" v-model="metric" :label="t(phrases.metric)" />
          <UiChoice v-if="hasText" v-model="replaces" :label="t(phrases.replace)" />
          <UiChoice v-if="!evidence" v-model="attaches" :label="t(phrases.attach)" />
          <UiChoice
            v-if="!details.numbers?.scaledBy"
            v-model="disguises"
            :label="t(phrases.disguise)"
          />
        </div>
        <div class="stack snug" role="group" :aria-label="t(phrases.history)">
          <h3>{{ t(phrases.history) }}</h3>
          <p class="small muted">
            {{ t(phrases.historyHint) }}
            <template v-if="history.later.length">{{
              t(phrases.later, { count: history.later.length })
            }}</template>
          </p>
          <UiChoice
            v-for="(line, at) in history.lines"
            :key="at"
            v-model="ticked"
            :value="at"
            :label="line"
          />
        </div>
      </div>
    </div>
  </UiDialog>
</template>
