<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { computed } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { scorerPhrases } from '#core/features/audit/audit.phrases'
import type { BoardRow } from '#core/features/audit/rows'
import { maxTotal } from '#core/model/pack'
import { verdictPhrases } from '#core/model/verdict.phrases'
import { figures } from '#app/ui/column'
import { listOf, number, t, weightedCount } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { resultTerms as terms } from '../help.phrases'
import PartialNote from '../PartialNote.vue'
import ProvisionalBadge from '../ProvisionalBadge.vue'
import QualityBar from '../QualityBar.vue'
import { board, results as phrases } from '../results.phrases'
import RowStatus from '../RowStatus.vue'
import type { Results } from '../use-results'

const { results } = defineProps<{ results: Results; rows: BoardRow[] }>()

const columns = computed(() => [
  figures(board.rank),
  words.subject,
  figures(terms.tier.name, terms.tier),
  figures(terms.possibleRanks.name, terms.possibleRanks),
  { title: board.quality, term: terms.q, width: '26%' },
  ...Object.values(verdictPhrases).map((verdict) => figures(verdict)),
  figures(t(board.mean, { max: maxTotal(results.pack) })),
  figures(terms.brier.name, terms.brier),
  figures(terms.ece.name, terms.ece),
  { title: terms.status.name, term: terms.status },
])

function closeTo({ tooClose = [] }: Pick<BoardRow, 'tooClose'>) {
  const rivals = tooClose.flatMap((at) => results.rows[at]?.name ?? [])
  return rivals.length ? t(board.closeTo, { subjects: listOf(rivals) }) : undefined
}
</script>

<template>
  <UiTable
    v-slot="{ row: { name, figures: own, ...row } }"
    :label="t(phrases.leaderboard)"
    :rows
    :columns
    :row-key="({ name }) => name"
  >
    <td class="number">
      <Ban v-if="row.status === 'Disqualified'" class="out" />
      <b v-else>{{ row.rank }}</b>
    </td>
    <th scope="row" class="nowrap" :title="row.subjectVersion">{{ name }}</th>
    <td class="number">{{ row.tier }}</td>
    <td class="number muted" :title="closeTo(row)">
      {{ [...new Set(row.ranks)].join('–') }}
    </td>
    <template v-if="own">
      <td><QualityBar :q="own.q" :interval="row.interval" :dim="!row.rank" /></td>
      <td class="number">{{ weightedCount(own.pass) }}</td>
      <td class="number">{{ weightedCount(own.conditional) }}</td>
      <td class="number">{{ weightedCount(own.fail) }}</td>
      <td class="number">{{ number(own.meanClipped, 2) }}</td>
      <td class="number">{{ number(own.brier, 3) }}</td>
      <td class="number">{{ number(own.ece, 3) }}</td>
    </template>
    <template v-else-if="row.q !== undefined">
      <td><QualityBar :q="row.q" :interval="row.interval" :dim="!row.rank" /></td>
      <td colspan="6" class="small muted">
        {{
          t(scorerPhrases[row.scoredBy], { humanCases: row.humanCases, cases: row.coverage.cases })
        }}
      </td>
    </template>
    <td v-else colspan="7"><PartialNote :coverage="row.coverage" /></td>
    <td>
      <div class="row unbroken">
        <RowStatus
          :status="row.status"
          :icon="row.criticalFails ? Ban : undefined"
          :title="t(board.criticalFails, { count: row.criticalFails })"
        />
        <ProvisionalBadge :row />
      </div>
    </td>
  </UiTable>
</template>

<style scoped>
:deep(.table :is(th, td)) {
  padding-inline: 9px;
}
/* In a narrow window the status is scrolled out of sight. */
.out {
  color: var(--fail);
  vertical-align: middle;
}
</style>
