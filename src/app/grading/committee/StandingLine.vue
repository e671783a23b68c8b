<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { ARBITER_SUFFIX } from '#core/benchmark/rulings'
import type { Standing } from '#core/review/work'
import { maxTotal } from '#core/rubric/pack'
import { useIndex } from '#app/index/store'
import { t } from '#app/language'
import { desk } from '#app/locales/grading-desk'
import UiBadge from '#app/ui/UiBadge.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'

defineProps<{ standing: Standing }>()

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
