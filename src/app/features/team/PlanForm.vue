<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { CALIBRATION_SIZE } from '#core/features/grading/assignment/wanted'
import type { Workload } from '#core/features/grading/assignment/workload'
import { TASKS } from '#core/journal/assignment.schema'
import { sumOf } from '#core/lib/collections'
import type { Member } from '#core/model/member.schema'
import { useIndex } from '#app/data/index/store'
import { figures } from '#app/ui/column'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import IconButton from '#app/ui/IconButton.vue'
import { number, percent, t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import SelectField from '#app/ui/SelectField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import { familiesOf } from './families'
import { assigning, team } from './team.phrases'
import { usePlan } from './use-plan'

const SHARES = [0.75, 0.5, 0.33, 0.25, 0.2, 0.1]
const CASES_NAMED = 8
const LOADS = [figures(assigning.done), figures(assigning.waiting), figures(assigning.planned)]

const { reviewers, workloads } = defineProps<{
  reviewers: Member[]
  workloads: Workload[]
}>()

// Packets leads here for one member, and Disagreements for arbitrations.
const { query } = useRoute()
const ids = reviewers.map(({ id }) => id)
const { request, preview, plan, total, assign, withdraw } = usePlan({
  task: TASKS.find((task) => task === query.task) ?? 'review',
  version: useIndex().version,
  members: query.to ? ids.filter((id) => id === query.to) : ids,
})
const qualifications = computed(() => reviewers.map(familiesOf))
const loadOf = (id: string) => workloads.find(({ member }) => member === id)

// The field refuses the form while its number is under 1, and the preview must not be asked for it.
const most = ref<number>()
watch(most, (typed = 0) => (request.most = typed > 0 ? typed : undefined))

function some(caseIds: string[]) {
  const count = caseIds.length - CASES_NAMED
  const ids = caseIds.slice(0, CASES_NAMED).join(', ')
  return count > 0 ? t(assigning.andMore, { ids, count }) : ids
}
</script>

<template>
  <form class="card stack" :aria-label="t(assigning.title)" @submit.prevent="assign.run()">
    <UiHeading
      :title="t(assigning.title)"
      :text="t(assigning[`${request.task}Text`], { count: CALIBRATION_SIZE })"
    />
    <div class="row top ticks fields">
      <SelectField v-model="request.task" :label="t(assigning.task)">
        <option v-for="task in TASKS" :key="task" :value="task">{{ t(assigning[task]) }}</option>
      </SelectField>
      <SelectField
        v-if="request.task === 'review'"
        v-model="request.secondShare"
        :label="t(assigning.second)"
      >
        <option :value="1">{{ t(assigning.every) }}</option>
        <option v-for="share in SHARES" :key="share" :value="share">
          {{ t(assigning.share, { share: percent(share) }) }}
        </option>
        <option :value="0">{{ t(assigning.none) }}</option>
      </SelectField>
      <NumberField
        v-if="request.task !== 'calibrate'"
        v-model="most"
        :label="t(assigning.most)"
        :placeholder="t(assigning.noMost)"
      />
    </div>
    <UiTable
      v-slot="{ row: { id, name }, at }"
      bare
      :rows="reviewers"
      :row-key="({ id }) => id"
      :columns="[assigning.member, team.families, ...LOADS]"
    >
      <th scope="row">
        <UiChoice v-model="request.members" :value="id">
          {{ id }}
          <span class="muted">{{ name }}</span>
        </UiChoice>
      </th>
      <td>{{ qualifications[at] }}</td>
      <td class="number">{{ number(loadOf(id)?.done ?? 0) }}</td>
      <td class="number">
        <IconButton
          v-if="loadOf(id)?.waiting"
          :icon="Undo2"
          :label="t(assigning.withdraw, { id })"
          @click="withdraw.run(id)"
        />
        {{ number(loadOf(id)?.waiting ?? 0) }}
      </td>
      <td class="number">
        <strong v-if="plan?.counts[id]">+{{ number(plan.counts[id]) }}</strong>
      </td>
    </UiTable>
    <UiNotice v-if="plan?.unfilled.length" tone="conditional">{{
      t(assigning.unfilled, {
        count: sumOf(plan.unfilled, ({ count }) => count),
        ids: some(plan.unfilled.map(({ caseId }) => caseId)),
      })
    }}</UiNotice>
    <UiNotice v-if="plan?.withoutGold.length">{{
      t(assigning.withoutGold, { ids: some(plan.withoutGold) })
    }}</UiNotice>
    <ErrorNotice :error="preview.error ?? assign.error ?? withdraw.error" />
    <div>
      <UiButton
        type="submit"
        variant="primary"
        :disabled="!total"
        :busy="assign.busy || preview.waiting"
        >{{ t(assigning.assign, { count: total }) }}</UiButton
      >
    </div>
  </form>
</template>

<style scoped>
.fields :deep(input) {
  width: 140px;
}
td {
  height: 42px;
}
td .button {
  vertical-align: middle;
}
</style>
