<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { computed } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { dueDate } from '#core/features/submissions/deadlines'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { judges } from '#app/features/judges/judges.phrases'
import ProvisionalBadge from '#app/features/results/ProvisionalBadge.vue'
import QualityBar from '#app/features/results/QualityBar.vue'
import { board } from '#app/features/results/results.phrases'
import RowStatus from '#app/features/results/RowStatus.vue'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { date, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { appeals, models, stageNames } from './models.phrases'
import { pageOf } from './tasks'
import { today } from './today'

const index = useIndex()
const list = useAnswer(() => index.version, host.models.list, { keep: 'models' })
/** Those with a deadline first, then the others that need something. */
const lines = computed(() =>
  (list.value ?? [])
    .flatMap(({ versions, ...model }) =>
      (versions.length ? versions : [undefined]).map((own) => ({ ...model, own })),
    )
    .map(({ own, ...model }) => {
      const stage = own ? own.stage : 'collect'
      const due = stage && model.submitted ? dueDate(model.submitted) : undefined
      return {
        ...model,
        row: own?.row,
        stage,
        due,
        place: due ?? (model.openAppeals || stage ? '8' : '9'),
      }
    })
    .sort((a, b) => a.place.localeCompare(b.place)),
)
</script>

<template>
  <HiddenNotice />
  <ErrorNotice :error="list.error" />
  <UiTable
    v-if="lines.length"
    v-slot="{ row: { subject, provider, row, stage, due, openAppeals } }"
    :rows="lines"
    :page-size="30"
    :columns="[
      words.subject,
      { title: judges.maker, class: 'minor' },
      { title: board.quality, width: '24%' },
      common.state,
      models.next,
      models.due,
    ]"
  >
    <th scope="row">
      <RouterLink :to="pageOf(subject)">{{ row?.name ?? subject }}</RouterLink>
    </th>
    <td class="minor">{{ provider }}</td>
    <td>
      <QualityBar
        v-if="row?.q !== undefined"
        :q="row.q"
        :interval="row.interval"
        :dim="!row.rank"
      />
    </td>
    <td>
      <div v-if="row" class="row unbroken">
        <RowStatus :status="row.status" /><ProvisionalBadge :row />
      </div>
    </td>
    <td>
      <UiBadge v-if="openAppeals" tone="conditional">{{
        t(appeals.waiting, { count: openAppeals })
      }}</UiBadge>
      <template v-else-if="stage">{{ t(stageNames[stage]) }}</template>
      <span v-else class="muted">{{
        t(row?.q === undefined ? models.stuck : models.upToDate)
      }}</span>
    </td>
    <td>
      <UiBadge v-if="due && due < today()" tone="fail">{{
        t(models.overdue, { date: date(due) })
      }}</UiBadge>
      <template v-else-if="due">{{ date(due) }}</template>
    </td>
  </UiTable>
  <EmptyState
    v-else-if="list.value"
    :icon="Bot"
    :title="t(models.emptyTitle)"
    :text="t(models.emptyText)"
  >
    <UiButton variant="primary" to="/models/subject?add">{{
      t(judges.add, { role: 'subject' })
    }}</UiButton>
    <UiButton to="/files/responses">{{ t(models.import) }}</UiButton>
  </EmptyState>
  <progress v-else-if="!list.error" :aria-label="t(judges.standing)" />
</template>
