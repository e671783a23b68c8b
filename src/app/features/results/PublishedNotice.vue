<script setup lang="ts">
import { computed } from 'vue'
import type { BoardRow } from '#core/features/audit/rows'
import { useIndex } from '#app/data/index/store'
import { hiddenCount } from '#app/features/grading/hidden'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useEdition } from './edition-store'
import { published as phrases } from './results.phrases'

const { rows } = defineProps<{ rows?: BoardRow[] }>()

const [index, edition] = [useIndex(), useEdition()]

/** They are computed afresh from what was frozen, and a later Osmark may have mended a rule. */
const differs = computed(() =>
  index.frozen?.results.some(({ subject, subject_version, status, q }) => {
    const row = rows?.find(
      (one) => one.subject === subject && one.subjectVersion === subject_version,
    )
    return row && (row.status !== status || !(Math.abs((row.figures?.q ?? NaN) - q) < 1e-6))
  }),
)
const text = computed(() => {
  if (edition.withLater) return phrases.later
  return differs.value && !hiddenCount() ? phrases.corrected : phrases.asPublished
})
</script>

<template>
  <UiNotice v-if="index.frozen" :tone="text === phrases.asPublished ? 'accent' : 'conditional'">
    {{ t(text, { release: index.frozen.release, date: dateTime(index.frozen.at) }) }}
    <template v-if="edition.hasLater" #actions>
      <UiButton small @click="edition.withLater = !edition.withLater">{{
        t(edition.withLater ? phrases.showPublished : phrases.showLater)
      }}</UiButton>
    </template>
  </UiNotice>
</template>
