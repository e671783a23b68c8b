<script setup lang="ts">
import { computed } from 'vue'
import { countWhere } from '#core/lib/collections'
import { maxTotal } from '#core/model/pack'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { desk } from '../desk.phrases'
import { useForm } from './marking'

const { pack, gradingItem, marking } = useForm()
const { floor, ceiling } = gradingItem.guide.bounds

const unscored = computed(() =>
  countWhere(marking.gaps, ({ lacks }) => lacks === 'score' || lacks === 'decision'),
)
const remarks = computed(() => {
  const { raw, clipped, critical, lifted, recoverable, verdict } = marking.outcome
  if (critical) return [t(desk.criticalFails)]
  if (unscored.value) return []
  return [
    raw > clipped && t(desk.clipped, { raw, ceiling }),
    lifted && t(desk.lifted),
    !lifted &&
      recoverable &&
      clipped >= pack.thresholds.pass &&
      verdict === 'Conditional' &&
      t(desk.capped),
    verdict === 'Fail' &&
      clipped < floor &&
      clipped >= pack.thresholds.conditional &&
      t(desk.underFloor, { floor }),
  ].filter(Boolean)
})
</script>

<template>
  <div class="row unbroken total" role="status" :aria-label="t(desk.total)">
    <span class="remarks small muted">{{ remarks.join(' ') }}</span>
    <strong class="numeric">{{
      t(desk.outOf, { total: marking.outcome.clipped, most: maxTotal(pack) })
    }}</strong>
    <VerdictBadge v-if="!unscored || marking.outcome.critical" :verdict="marking.outcome.verdict" />
    <UiBadge v-else>{{ t(desk.unscored, { count: unscored }) }}</UiBadge>
  </div>
</template>

<style scoped>
.remarks {
  max-width: 330px;
  line-height: 1.25;
  text-align: right;
}
strong {
  font-size: var(--size-title);
  white-space: nowrap;
}
@media (width < 900px) {
  .total {
    justify-content: end;
    padding-right: var(--space-1);
  }
  .remarks {
    font-size: 11px;
  }
  strong {
    font-size: var(--size-large);
  }
}
</style>
