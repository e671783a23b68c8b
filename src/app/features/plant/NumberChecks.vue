<script setup lang="ts">
import { Calculator } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { markIntended, type NumberReport } from '#core/features/authoring/check-numbers'
import type { CellPlace } from '#core/io/intake/grid'
import { NO_NUMBER_NOTES, type NumberNotes } from '#core/model/number-notes.schema'
import { useCommands } from '#app/shell/guidance'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import CheckFinding from './CheckFinding.vue'
import { checks } from './plant.phrases'
import SeparatorQuestion from './SeparatorQuestion.vue'

const CalculatorsDialog = defineAsyncComponent(() => import('./CalculatorsDialog.vue'))

const { report } = defineProps<{ report: NumberReport; readonly?: boolean }>()
const notes = defineModel<NumberNotes | undefined>('notes')
const emit = defineEmits<{ show: [cell: CellPlace] }>()

const calculating = ref(false)
const showsAgreeing = ref(false)
const hasCalculators = computed(() => report.domain.calculators.length > 0)
const listed = computed(() => [
  ...report.open.map((check, at) => ({ key: `${at} ${check.key}`, check, reason: undefined })),
  ...report.intended.map((check, at) => ({
    key: `intended ${at} ${check.key}`,
    check,
    reason: check.reason,
  })),
])
const status = computed(() => {
  if (report.open.length) return t(checks.open, { count: report.open.length })
  return t(
    report.agreeing.length + report.intended.length ? checks.noneOpen : checks.nothingToCheck,
  )
})
useCommands(() => [
  hasCalculators.value && { name: checks.calculators, run: () => (calculating.value = true) },
])

function mark(key: string, reason: string) {
  notes.value = markIntended(notes.value ?? NO_NUMBER_NOTES, key, reason)
}

function answer(numeral: string, meaning: 'thousands' | 'decimal') {
  const { separators, ...rest } = notes.value ?? NO_NUMBER_NOTES
  notes.value = { ...rest, separators: { ...separators, [numeral]: meaning } }
}
</script>

<template>
  <section class="stack tight" :aria-label="t(checks.title)">
    <div class="row spread">
      <h3>{{ t(checks.title) }}</h3>
      <UiButton v-if="hasCalculators" small :icon="Calculator" @click="calculating = true">{{
        t(checks.calculators)
      }}</UiButton>
    </div>
    <SeparatorQuestion
      v-for="question in report.questions"
      :key="question.numeral"
      :question
      :readonly
      @answer="answer(question.numeral, $event)"
    />
    <p class="small muted" role="status">{{ status }}</p>
    <ul v-if="listed.length" class="plain-list">
      <CheckFinding
        v-for="{ key, check, reason } in listed"
        :key
        :check
        :reason
        :readonly
        @show="emit('show', $event)"
        @mark="mark(check.key, $event)"
      />
    </ul>
    <details
      v-if="report.agreeing.length"
      :open="showsAgreeing"
      @toggle="showsAgreeing = $event.newState === 'open'"
    >
      <summary class="small muted">
        {{ t(checks.agreeing, { count: report.agreeing.length }) }}
      </summary>
      <ul v-if="showsAgreeing" class="plain-list">
        <CheckFinding
          v-for="(check, at) in report.agreeing"
          :key="at"
          :check
          @show="emit('show', $event)"
        />
      </ul>
    </details>
    <CalculatorsDialog
      v-if="calculating"
      :calculators="report.domain.calculators"
      :numbers="report.numbers"
      @close="calculating = false"
    />
  </section>
</template>
