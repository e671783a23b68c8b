<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { evidence as phrases } from './agreement.phrases'

/** `criterion` is the row to point out. `runs` are shown in place of the judges' scorings that count. */
const { response, criterion, runs } = defineProps<{
  response: string
  criterion?: string
  runs?: string[]
}>()

const index = useIndex()
const answer = useAnswer(
  () => [response, runs] as const,
  (asked) => host.agreement.evidence(...asked),
  ONCE,
)
const evidence = computed(() => answer.value)
</script>

<template>
  <ErrorNotice :error="answer.error" />
  <table
    v-if="evidence"
    class="table"
    :style="{ minWidth: `${270 + 144 * evidence.scorings.length}px` }"
  >
    <thead>
      <tr>
        <th scope="col" :style="{ width: evidence.scorings.length > 3 ? '270px' : '38%' }">
          {{ t(words.response) }}
        </th>
        <th
          v-for="scoring in evidence.scorings"
          :key="scoring.role + scoring.rater + scoring.run"
          scope="col"
          class="scoring"
        >
          <div class="row">
            <Lock :aria-label="t(phrases.private)" />
            <b>{{ scoring.rater }}</b>
            <span v-if="scoring.run">{{ scoring.run }}</span>
            <span v-for="mark in scoring.marks" :key="mark">{{ t(phrases[mark]) }}</span>
          </div>
          <div class="row">
            <VerdictBadge :verdict="scoring.outcome.verdict" />
            <b>{{ number(scoring.outcome.raw, scoring.outcome.raw % 1 ? 2 : 0) }}</b>
          </div>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">{{ t(phrases.fails) }}</th>
        <td v-for="(scoring, at) in evidence.scorings" :key="at" class="scoring">
          <p v-for="(fail, place) in scoring.fails" :key="place">
            <UiBadge :tone="fail.severity === 'critical' ? 'fail' : 'conditional'">{{
              t(phrases[fail.severity])
            }}</UiBadge>
            <b>{{ t(fail.rule) }}</b> {{ fail.justification }}
            <q v-for="quote in fail.quotes" :key="quote">{{ quote }}</q>
          </p>
          <span v-if="!scoring.fails.length" class="muted">{{ t(phrases.none) }}</span>
        </td>
      </tr>
      <tr
        v-for="({ key, name }, row) in index.pack.criteria"
        :key
        :class="{ pointed: key === criterion }"
      >
        <td>
          <b>{{ t(name) }}</b>
          <p v-for="(line, at) in evidence.answer[row]" :key="at">{{ line }}</p>
        </td>
        <td v-for="(scoring, at) in evidence.scorings" :key="at" class="scoring">
          <UiBadge :tone="scoring.criteria[row]?.differs ? 'conditional' : 'neutral'"
            >{{ scoring.criteria[row]?.differs ? '≠' : '' }}
            {{ scoring.criteria[row]?.score }}</UiBadge
          >
          {{ scoring.criteria[row]?.justification }}
          <q v-for="quote in scoring.criteria[row]?.quotes" :key="quote">{{ quote }}</q>
        </td>
      </tr>
      <tr v-if="evidence.scorings.some(({ notes }) => notes)">
        <th scope="row">{{ t(phrases.notes) }}</th>
        <td v-for="(scoring, at) in evidence.scorings" :key="at" class="scoring">
          {{ scoring.notes }}
        </td>
      </tr>
    </tbody>
  </table>
  <p v-else-if="!answer.waiting && !answer.error" class="muted">{{ t(phrases.gone) }}</p>
</template>

<style scoped>
table {
  font-size: 13px;
  font-variant-numeric: normal;
  table-layout: fixed;
}
thead th {
  position: sticky;
  top: 0;
  vertical-align: top;
  background: var(--surface);
}
thead b {
  color: var(--text);
}
thead svg {
  color: var(--private);
}
tbody :is(th, td) {
  vertical-align: top;
  overflow-wrap: anywhere;
}
.scoring {
  background: var(--private-tint);
}
td p + p {
  margin-top: var(--space-1);
}
p b {
  display: block;
  font-weight: 500;
}
q {
  display: block;
  margin-top: var(--space-1);
  color: var(--muted);
  font-style: italic;
}
.pointed td:first-child {
  box-shadow: inset 3px 0 var(--accent);
}
</style>
