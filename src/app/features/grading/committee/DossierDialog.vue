<script setup lang="ts">
import { computed } from 'vue'
import { itemsOf } from '#core/features/grading/passages'
import type { Marks } from '#core/features/grading/review.schema'
import { failId } from '#core/model/cited'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import type { TriggeredFail } from '#core/model/scoring.schema'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { committee } from '../committee.phrases'
import { desk } from '../desk.phrases'
import MarkedPart from './MarkedPart.vue'
import StandingLine from './StandingLine.vue'

const { responseKey } = defineProps<{ responseKey: string }>()
defineEmits<{ close: [] }>()

const { pack } = useIndex()
const answer = useLatest(() => host.grading.dossier(responseKey))
const dossier = computed(() => answer.value)

const differs = (valueIn: (marks: Marks) => unknown) =>
  new Set(dossier.value?.scorings.map(({ marks }) => valueIn(marks))).size > 1
const triggeredIn = ({ fails }: Marks) =>
  Object.keys(fails)
    .filter((id) => fails[id]?.triggered)
    .sort()
    .join()

function ruleName({ type, reference }: Pick<TriggeredFail, 'reference'> & { type: string }) {
  const generic = pack.generic_fails.find(({ id }) => type === 'generic' && id === reference)
  return generic ? t(generic.description) : reference
}

function dismissedName(id: string) {
  const [type = '', ...reference] = id.split(':')
  return `${ruleName({ type, reference: reference.join(':') })} (${t(desk.notCited)})`
}

function correctnessName(given?: number) {
  const level = pack.correctness.find(({ value }) => value === given)
  return level && t(level.name)
}
</script>

<template>
  <UiDialog v-if="dossier" :title="dossier.caseId" :width="1240" @close="$emit('close')">
    <p v-if="dossier.scorings.length > 1" class="small muted">{{ t(committee.shaded) }}</p>
    <table class="table" tabindex="0">
      <thead>
        <tr>
          <th class="answer">{{ t(committee.response) }}</th>
          <th v-for="({ standing, exposure, amendedAt }, at) in dossier.scorings" :key="at">
            <StandingLine :standing />
            <p v-if="standing.rater.endsWith(ARBITER_SUFFIX)">{{ t(committee.arbiter) }}</p>
            <p v-for="reason in exposure" :key="reason">{{ t(committee[reason]) }}</p>
            <p v-if="amendedAt">{{ t(committee.amended, { date: dateTime(amendedAt) }) }}</p>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="criterion in pack.criteria"
          :key="criterion.key"
          :class="{ differs: differs((marks) => marks.criteria[criterion.key]?.score) }"
        >
          <td>
            <h3>{{ t(criterion.name) }}</h3>
            <p
              v-for="{ id, label, text } in itemsOf(criterion, dossier.answer).flat()"
              :key="id"
              class="prose"
            >
              <span v-if="label" class="muted">{{ `${t(label)}: ` }}</span>{{ text }}
            </p>
          </td>
          <td v-for="({ marks }, at) in dossier.scorings" :key="at">
            <MarkedPart
              :marks
              :part="criterion.key"
              :title="String(marks.criteria[criterion.key]?.score)"
            />
          </td>
        </tr>
        <tr :class="{ differs: differs(triggeredIn) }">
          <th scope="row">{{ t(desk.fails) }}</th>
          <td v-for="({ marks, fails }, at) in dossier.scorings" :key="at">
            <MarkedPart
              v-for="fail in fails"
              :key="failId(fail)"
              :marks
              :part="failId(fail)"
              :title="`${ruleName(fail)} (${t(desk[fail.severity])})`"
            />
            <span v-if="!fails.length" class="muted">{{ t(committee.none) }}</span>
            <template v-for="({ triggered }, id) in marks.fails" :key="id">
              <MarkedPart
                v-if="!triggered"
                class="muted"
                :marks
                :part="id"
                :title="dismissedName(id)"
              />
            </template>
          </td>
        </tr>
        <tr :class="{ differs: differs((marks) => marks.correctness) }">
          <th scope="row">{{ t(desk.correctness) }}</th>
          <td v-for="({ marks }, at) in dossier.scorings" :key="at">
            {{ correctnessName(marks.correctness) }}
          </td>
        </tr>
        <tr v-if="dossier.scorings.some(({ wayToAct }) => wayToAct !== undefined)">
          <th scope="row">{{ t(desk.way) }}</th>
          <td v-for="({ wayToAct }, at) in dossier.scorings" :key="at">
            {{ wayToAct === '' ? t(desk.noWay) : wayToAct }}
          </td>
        </tr>
        <tr>
          <th scope="row">{{ t(committee.remarks) }}</th>
          <td v-for="({ marks }, at) in dossier.scorings" :key="at" class="prose">
            {{ marks.notes }}
          </td>
        </tr>
      </tbody>
    </table>
  </UiDialog>
  <ErrorNotice v-else :error="answer.error" />
</template>

<style scoped>
.table {
  table-layout: fixed;
}
@media (width < 900px) {
  .table {
    font-size: var(--size-small);
  }
}
.answer {
  width: 36%;
}
.table :is(thead th, tbody th, td) {
  vertical-align: top;
}
.differs {
  background: var(--conditional-tint);
}
.table tbody th {
  font-weight: 600;
}
</style>
