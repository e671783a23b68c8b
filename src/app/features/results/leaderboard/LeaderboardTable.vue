<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { words } from '#core/features/agreement/words.phrases'
import type { BoardRow } from '#core/features/results/board'
import { maxTotal } from '#core/model/pack'
import { verdictPhrases } from '#core/model/verdict.phrases'
import { listOf, number, t, weightedCount } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { resultTerms as terms } from '../help.phrases'
import PartialNote from '../PartialNote.vue'
import ProvisionalBadge from '../ProvisionalBadge.vue'
import QualityBar from '../QualityBar.vue'
import { board, results as phrases } from '../results.phrases'
import type { Results } from '../use-results'

const TONES = { Eligible: 'pass', Disqualified: 'fail', Incomplete: 'neutral' } as const

const { results } = defineProps<{ results: Results; rows: BoardRow[] }>()

function closeTo({ tooClose = [] }: Pick<BoardRow, 'tooClose'>) {
  const rivals = tooClose.flatMap((at) => results.rows[at]?.name ?? [])
  return rivals.length ? t(board.closeTo, { subjects: listOf(rivals) }) : undefined
}
</script>

<template>
  <div class="card flush" tabindex="0">
    <table class="table" :aria-label="t(phrases.leaderboard)">
      <thead>
        <tr>
          <th class="number">{{ t(board.rank) }}</th>
          <th>{{ t(words.subject) }}</th>
          <th class="number">
            <UiTerm :term="terms.tier">{{ t(terms.tier.name) }}</UiTerm>
          </th>
          <th class="number">
            <UiTerm :term="terms.possibleRanks">{{ t(terms.possibleRanks.name) }}</UiTerm>
          </th>
          <th class="wide">
            <UiTerm :term="terms.q">{{ t(board.quality) }}</UiTerm>
          </th>
          <th v-for="verdict in verdictPhrases" :key="verdict.code" class="number">
            {{ t(verdict) }}
          </th>
          <th class="number">{{ t(board.mean, { max: maxTotal(results.pack) }) }}</th>
          <th class="number">
            <UiTerm :term="terms.brier">{{ t(terms.brier.name) }}</UiTerm>
          </th>
          <th class="number">
            <UiTerm :term="terms.ece">{{ t(terms.ece.name) }}</UiTerm>
          </th>
          <th>
            <UiTerm :term="terms.status">{{ t(terms.status.name) }}</UiTerm>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, figures, ...row } in rows" :key="name">
          <td class="number">
            <Ban v-if="row.status === 'Disqualified'" class="out" />
            <b v-else>{{ row.rank }}</b>
          </td>
          <th scope="row" :title="row.subjectVersion">{{ name }}</th>
          <td class="number">{{ row.tier }}</td>
          <td class="number muted" :title="closeTo(row)">
            {{ [...new Set(row.ranks)].join('–') }}
          </td>
          <template v-if="figures">
            <td><QualityBar :q="figures.q" :interval="row.interval" :dim="!row.rank" /></td>
            <td class="number">{{ weightedCount(figures.pass) }}</td>
            <td class="number">{{ weightedCount(figures.conditional) }}</td>
            <td class="number">{{ weightedCount(figures.fail) }}</td>
            <td class="number">{{ number(figures.meanClipped, 2) }}</td>
            <td class="number">{{ number(figures.brier, 3) }}</td>
            <td class="number">{{ number(figures.ece, 3) }}</td>
          </template>
          <td v-else colspan="7"><PartialNote :coverage="row.coverage" /></td>
          <td>
            <div class="row">
              <UiBadge
                :tone="TONES[row.status]"
                :icon="row.criticalFails ? Ban : undefined"
                :title="t(board.criticalFails, { count: row.criticalFails })"
                >{{ t(words[row.status]) }}</UiBadge
              >
              <ProvisionalBadge :row />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table :is(th, td) {
  padding-inline: 9px;
}
tbody th {
  white-space: nowrap;
}
.wide {
  width: 26%;
}
.row {
  flex-wrap: nowrap;
  gap: var(--space-1);
}
/* In a narrow window the status is scrolled out of sight. */
.out {
  color: var(--fail);
  vertical-align: middle;
}
</style>
