<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { sumOf } from '#core/lib/collections'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { useHelp } from '#app/shell/guidance'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { terms } from '#app/ui/terms.phrases'
import { committee } from './committee.phrases'
import DisputesView from './committee/DisputesView.vue'
import FlagsView from './committee/FlagsView.vue'
import TeamView from './committee/TeamView.vue'
import { useGradingSession } from './grading-session'
import { gradingHelp } from './help.phrases'
import QueueView from './QueueView.vue'
import { gradingTasks } from './tasks.phrases'

const VIEWS = {
  queue: QueueView,
  disagreements: DisputesView,
  flags: FlagsView,
  team: TeamView,
}
const ABOUT = {
  disagreements: gradingHelp.disagreements,
  flags: committee.noFlags,
  team: gradingHelp.team,
}
const TABS = Object.keys(VIEWS) as (keyof typeof VIEWS)[]

const route = useRoute()
const index = useIndex()
const { queue } = useGradingSession()
const onCommittee = computed(() => useWorkspace().can('committee'))

const tab = computed(
  () => TABS.find((name) => onCommittee.value && name === route.params.tab) ?? 'queue',
)
useHelp(() =>
  tab.value === 'queue'
    ? undefined
    : { about: ABOUT[tab.value], terms: [terms.verdict, terms.automaticFail, terms.gold] },
)
const counts = computed(() => ({
  queue: queue.pending.length,
  disagreements: sumOf(index.rows, ({ grading }) => grading.disputes),
  flags: sumOf(index.rows, ({ grading }) => grading.flags),
  team: 0,
}))
function nameOf(one: keyof typeof VIEWS) {
  const [name, count] = [committee[one], counts.value[one]]
  return count ? t(committee.counted, { name, count }) : t(name)
}
</script>

<template>
  <ScreenFrame :title="t(gradingTasks.name)">
    <template v-if="onCommittee" #beside>
      <ScreenTabs :label="t(committee.views)" :tabs="TABS" :name-of :current="tab" />
    </template>
    <component :is="VIEWS[tab]" />
  </ScreenFrame>
</template>
