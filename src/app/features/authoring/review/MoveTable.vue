<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Moves, Place } from '#core/features/authoring/impact'
import { t } from '#app/ui/language'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { impactPhrases as phrases } from '../review.phrases'

defineProps<{ title: string; moves: Moves }>()

const placeName = ({ status, rank = 0 }: Place) => t(phrases[status], { rank })
</script>

<template>
  <table v-if="moves.verdicts.length + moves.ranks.length" class="table">
    <caption>
      {{
        title
      }}
    </caption>
    <tbody>
      <tr v-for="({ subject, from, to }, at) in moves.verdicts" :key="`verdict ${at}`">
        <th scope="row">{{ subject }}</th>
        <td class="muted">{{ t(phrases.verdict) }}</td>
        <td>
          <span class="row"
            ><VerdictBadge :verdict="from" /><ArrowRight /><VerdictBadge :verdict="to"
          /></span>
        </td>
      </tr>
      <tr v-for="({ subject, from, to }, at) in moves.ranks" :key="`rank ${at}`">
        <th scope="row">{{ subject }}</th>
        <td class="muted">{{ t(phrases.rank) }}</td>
        <td>
          <span class="row">{{ placeName(from) }}<ArrowRight />{{ placeName(to) }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
caption {
  font-weight: 600;
  text-align: left;
}
</style>
