<script setup lang="ts">
import { computed } from 'vue'
import type { Drill } from '#core/features/agreement/drill'
import { PANEL } from '#core/features/agreement/study/study'
import type { Offset } from '#core/features/panel/differences'
import { SAFETY, type Group } from '#core/features/panel/disagreements'
import { useIndex } from '#app/data/index/store'
import { number, signed, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { panel } from '../panel.phrases'
import { usePanel } from '../use-panel'

const MOST_RULES = 2

const { groups, offsets } = defineProps<{ groups: Group[]; offsets: Offset[] }>()
const emit = defineEmits<{ open: [drill: Drill] }>()

const index = useIndex()
const { task } = usePanel()
const ruleOn = (group?: Group) =>
  group?.mine ? () => (task.value = { kind: 'rule', groups: [group] }) : undefined

const rows = computed(() => [
  ...groups
    .filter(({ part }) => part === SAFETY)
    .slice(0, MOST_RULES)
    .map((group) => ({
      name: t(group.name),
      figure: t(panel.open, { count: group.open }),
      review: ruleOn(group),
    })),
  ...offsets.map(({ kind, of, value }) => {
    const sign = value > 0 ? 'over' : 'under'
    if (kind === 'model') {
      const drill: Drill = {
        title: of,
        rater: PANEL,
        measure: 'total',
        slice: 'subject',
        level: of,
      }
      return {
        name: of,
        figure: t(panel.offsetOfQ, { sign, value: number(Math.abs(value), 2) }),
        review: () => emit('open', drill),
      }
    }
    const criterion = index.pack.criteria.find(({ key }) => key === of)
    return {
      name: criterion ? t(criterion.name) : of,
      figure: t(panel.offset, { sign, value: signed(value, 2) }),
      review: ruleOn(groups.find(({ id }) => id === of)),
    }
  }),
])
</script>

<template>
  <section class="card stack tight" :aria-label="t(panel.differs)">
    <h2>{{ t(panel.differs) }}</h2>
    <ul v-if="rows.length" class="plain-list divided">
      <li v-for="{ name, figure, review } in rows" :key="name" class="row unbroken">
        <span class="grow name">{{ name }}</span>
        <span class="muted">{{ figure }}</span>
        <UiButton v-if="review" small @click="review">{{ t(panel.review) }}</UiButton>
      </li>
    </ul>
    <p v-else class="muted">{{ t(panel.noDifference) }}</p>
  </section>
</template>

<style scoped>
li {
  min-height: 38px;
  padding-block: 6px;
}
.name {
  overflow-wrap: anywhere;
}
</style>
