<script setup lang="ts">
import { FileSpreadsheet } from '@lucide/vue'
import { computed, ref } from 'vue'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { message } from '#core/lib/text/message'
import { IDENTIFIER_KINDS, type IdentifierKind } from '#core/model/privacy.schema'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useAnswer } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import SelectField from '#app/ui/SelectField.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { glossaryImport as words } from './glossary.phrases'
import GlossaryTable from './GlossaryTable.vue'

const EXTENSIONS = ['xlsx', 'csv', 'tsv', 'txt']

const path = ref('')
const otherwise = ref<IdentifierKind>('plant')

const read = useAnswer(
  () => (path.value ? ([path.value, otherwise.value] as const) : undefined),
  (asked) => host.tables.previewGlossary(...asked),
)
const plan = computed(() => read.value)

async function choose() {
  const chosen = await pickPath({ kind: 'file', title: t(words.choose), extensions: EXTENSIONS })
  // The same file may be chosen again, once it has been mended.
  if (chosen === path.value) await read.refresh()
  else if (chosen) path.value = chosen
}

async function save() {
  const count = await host.tables.importGlossary(path.value, otherwise.value)
  notify(message(words.done, { count }))
}
</script>

<template>
  <UiDialog
    :title="t(words.title)"
    :width="720"
    :work="save"
    :confirm="t(words.confirm)"
    :disabled="read.waiting || !plan?.entries.length"
  >
    <p class="muted">{{ t(words.how) }}</p>
    <div class="row">
      <UiButton :icon="FileSpreadsheet" :busy="read.waiting" @click="choose">{{
        t(words.choose)
      }}</UiButton>
      <span class="small muted prose">{{ path }}</span>
    </div>
    <SelectField v-model="otherwise" :label="t(words.otherwise)">
      <option v-for="kind in IDENTIFIER_KINDS" :key="kind" :value="kind">
        {{ t(kindPhrases[kind]) }}
      </option>
    </SelectField>
    <ErrorNotice :error="read.error" />
    <p role="status">
      {{ plan && t(words.found, { count: plan.entries.length, same: plan.same }) }}
    </p>
    <template v-if="plan">
      <ProblemList v-if="plan.problems.length" :problems="plan.problems" />
      <GlossaryTable v-if="plan.entries.length" :rows="plan.entries" />
    </template>
  </UiDialog>
</template>
