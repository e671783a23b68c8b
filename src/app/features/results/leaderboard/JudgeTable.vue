<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '#core/features/agreement/study/boards'
import { words } from '#core/features/agreement/words.phrases'
import type { BoardRow } from '#core/features/audit/rows'
import { sumOf } from '#core/lib/collections'
import { missingCases } from '#core/scoring/coverage'
import { number, t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import PartialNote from '../PartialNote.vue'
import { board } from '../results.phrases'
import JudgeScore from './JudgeScore.vue'
import LowerTable from './LowerTable.vue'

/** The first board is the panel's, and the rest are its judges'. */
const { rows, boards } = defineProps<{ rows: BoardRow[]; boards: Board[] }>()

const shown = (q?: number) => (q === undefined || Number.isNaN(q) ? '' : number(q, 3))

const raters = computed(() => boards.slice(1).map(({ rater }) => rater))
const lines = computed(() =>
  rows.map((standing) => {
    const [panel, ...judges] = boards.map(({ entries }) =>
      entries.find(
        ({ subject, subjectVersion = standing.subjectVersion }) =>
          subject === standing.subject && subjectVersion === standing.subjectVersion,
      ),
    )
    const mean = sumOf(judges, (entry) => entry?.score ?? NaN) / judges.length
    // The judges may have scored cases that no person has yet.
    const { humanCases: cases } = standing
    const coverage = {
      ...standing.coverage,
      cases,
      notScored: standing.coverage.notScored + standing.coverage.cases - cases,
    }
    const ahead = Math.max(0, (boards[0]?.cases ?? 0) - coverage.cases - missingCases(coverage))
    const human = { ...coverage, notScored: coverage.notScored + ahead }
    return {
      name: standing.name,
      q: ahead ? undefined : standing.figures?.q,
      human,
      judges,
      mean,
      panel,
    }
  }),
)
</script>

<template>
  <LowerTable
    :title="t(board.byJudge)"
    :about="t(board.aboutJudges, { count: boards.length - 1 })"
    :rows="rows.length"
  >
    <UiTable
      v-slot="{ row: { name, q, human, judges, mean, panel } }"
      :label="t(board.byJudge)"
      :rows="lines"
      :columns="[words.subject, words.human, ...raters, board.judgesMean, words.panel]"
    >
      <th scope="row" class="nowrap">{{ name }}</th>
      <td class="numeric">
        <b v-if="q !== undefined">{{ shown(q) }}</b>
        <PartialNote v-else :coverage="human" />
      </td>
      <td v-for="(entry, at) in judges" :key="at" class="numeric">
        <JudgeScore v-if="entry" :entry />
      </td>
      <td class="numeric">{{ shown(mean) }}</td>
      <td class="numeric"><JudgeScore v-if="panel" :entry="panel" /></td>
    </UiTable>
  </LowerTable>
</template>
