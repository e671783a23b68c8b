<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Moves, Place } from '#core/features/authoring/impact'
import { t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { impactPhrases as phrases } from '../review.phrases'

const { moves } = defineProps<{ title: string; moves: Moves }>()

const rows = computed(() => [...moves.verdicts, ...moves.ranks])
const placeName = ({ status, rank = 0 }: Place) => t(phrases[status], { rank })
</script>

<template>
  <section v-if="rows.length">
    <h3>{{ title }}</h3>
    <UiTable v-slot="{ row: { subject, from, to } }" bare :label="title" :rows>
      <th scope="row">{{ subject }}</th>
      <td class="muted">{{ t(typeof from === 'string' ? phrases.verdict : phrases.rank) }}</td>
      <td>
        <span class="row">
          <template v-for="(side, at) in [from, to]" :key="at">
            <ArrowRight v-if="at" />
            <VerdictBadge v-if="typeof side === 'string'" :verdict="side" />
            <template v-else>{{ placeName(side) }}</template>
          </template>
        </span>
      </td>
    </UiTable>
  </section>
</template>
