<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import type { RaterOutcome } from '#core/features/grading/work'
import { maxTotal } from '#core/model/pack'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { desk } from '../desk.phrases'

defineProps<{ standing: RaterOutcome }>()

const index = useIndex()
</script>

<template>
  <span class="row">
    <strong>{{ standing.rater.replace(ARBITER_SUFFIX, '') }}</strong>
    <span class="total numeric">{{
      t(desk.outOf, { total: standing.clipped, most: maxTotal(index.pack) })
    }}</span>
    <VerdictBadge :verdict="standing.verdict" />
    <UiBadge v-if="standing.critical" tone="fail" :icon="TriangleAlert">{{
      t(desk.critical)
    }}</UiBadge>
  </span>
</template>

<style scoped>
.total {
  min-width: 52px;
  font-weight: 400;
  text-align: right;
}
</style>
