<script setup lang="ts">
import { Scissors } from '@lucide/vue'
import { computed } from 'vue'
import type { MarkedScoring } from '#core/features/releases/justifications'
import { sumOf } from '#core/lib/collections'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { useAction } from '#app/ui/use-action'
import { justifying } from '../releases.phrases'

const { scoring } = defineProps<{ scoring: MarkedScoring }>()

const count = computed(() => sumOf(scoring.texts, ({ marks }) => marks.length))
// The box shows only what the journal holds, so a refused approval never looks given.
const toggle = useAction(() => {
  const { responseKey, rater, on, approved } = scoring
  return host.releases.setApproved({ responseKey, rater, on }, !approved)
})

/** Plain and marked pieces in turn. */
function piecesOf({ text, marks }: MarkedScoring['texts'][number]) {
  const edges = [0, ...marks.flatMap(({ start, end }) => [start, end])]
  return edges.map((edge, at) => text.slice(edge, edges[at + 1]))
}
</script>

<template>
  <article class="card stack tight" :aria-label="`${scoring.subject} · ${scoring.rater}`">
    <div class="row spread">
      <div class="row">
        <h2>{{ scoring.subject }} · {{ scoring.rater }}</h2>
        <UiBadge v-if="scoring.byJudge">{{ t(justifying.judge) }}</UiBadge>
        <UiBadge v-if="count" tone="private" :icon="Scissors">{{
          t(justifying.marks, { count })
        }}</UiBadge>
      </div>
      <label class="choice">
        <input type="checkbox" :checked="scoring.approved" @click.prevent="toggle.run()" />
        {{ t(justifying.publish) }}
      </label>
    </div>
    <ErrorNotice :error="toggle.error" />
    <dl class="definitions">
      <template v-for="(one, at) in scoring.texts" :key="at">
        <dt class="muted">{{ t(one.criterion ?? justifying.fail) }}</dt>
        <dd>
          <component
            :is="turn % 2 ? 'mark' : 'span'"
            v-for="(piece, turn) in piecesOf(one)"
            :key="turn"
            >{{ piece }}</component
          >
        </dd>
      </template>
    </dl>
  </article>
</template>

<style scoped>
mark {
  border-radius: 3px;
  background: var(--private-line);
  color: inherit;
  text-decoration: line-through;
  text-decoration-color: var(--private);
}
</style>
