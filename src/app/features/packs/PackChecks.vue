<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import type { Fault } from '#core/lib/schema/validate'
import type { Phrase } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import type { PackChange } from '#core/scoring/pack-change'
import { host } from '#app/data/host/client'
import { useSave } from '#app/shell/use-save'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { rubric } from './packs.phrases'
import { usePackForm } from './store'

const { review } = defineProps<{ review: PackChange }>()

const form = usePackForm()
const LABELS: Record<string, Phrase | undefined> = { ...rubric, name: rubric.title }

/** The field's place in the words of the form: "Criteria › 2 › Weight". */
function placeOf(path: Fault['path']) {
  const wordFor = (step: string) => (LABELS[step] ? t(LABELS[step]) : step.toUpperCase())
  return path.map((step) => (typeof step === 'number' ? step + 1 : wordFor(step))).join(' › ')
}

const problems = computed(() =>
  review.faults.map(({ path, message }): Problem => ({
    severity: 'error',
    place: placeOf(path),
    message,
  })),
)

const save = useSave(rubric.export, (folder) => host.packs.exportPack(form.pack, folder))
</script>

<template>
  <section class="card stack tight">
    <h2>{{ t(rubric.checks) }}</h2>
    <ProblemList v-if="problems.length" :problems />
    <template v-else>
      <UiNotice v-if="review.rescaled">{{
        t(rubric.rescaled, { count: review.rescaled })
      }}</UiNotice>
      <UiNotice v-if="review.conflicts.length" tone="conditional" :title="t(rubric.conflictTitle)">
        <p v-for="conflict in review.conflicts" :key="conflict.code">{{ t(conflict) }}</p>
        <p>{{ t(rubric.conflictWayOut) }}</p>
      </UiNotice>
      <UiNotice v-else :tone="review.changedVerdicts ? 'conditional' : 'pass'">{{
        t(rubric.valid, { count: review.changedVerdicts })
      }}</UiNotice>
      <UiButton :icon="Download" :action="save">{{ t(rubric.export) }}</UiButton>
      <ErrorNotice :error="save.error" />
    </template>
  </section>
</template>
