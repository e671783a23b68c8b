<script setup lang="ts">
import { FileSpreadsheet } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import type { GlossaryPlan } from '#core/anonymize/glossary-file'
import { IDENTIFIER_KINDS, type IdentifierKind } from '#core/anonymize/privacy.schema'
import { kindPhrases } from '#core/locales/anonymize'
import { message } from '#core/text/message'
import { host } from '#app/host/client'
import { pickPath } from '#app/host/pick-path'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { glossaryImport as words } from '#app/locales/glossary'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import ProblemList from '#app/ui/ProblemList.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import GlossaryTable from './GlossaryTable.vue'

const EXTENSIONS = ['xlsx', 'csv', 'tsv', 'txt']
const SHOWN = 50

const emit = defineEmits<{ close: [] }>()

const path = ref('')
const otherwise = ref<IdentifierKind>('plant')
const plan = shallowRef<GlossaryPlan>()

const read = useAction(async () => {
  plan.value = undefined
  // The kind may change again while the file is being read.
  for (let asked; path.value && asked !== otherwise.value;) {
    asked = otherwise.value
    plan.value = await host.tables.previewGlossary(path.value, asked)
  }
})

async function choose() {
  const chosen = await pickPath({ kind: 'file', title: t(words.choose), extensions: EXTENSIONS })
  if (!chosen) return
  path.value = chosen
  await read.run()
}

const save = useAction(async () => {
  const count = await host.tables.importGlossary(path.value, otherwise.value)
  notify(message(words.done, { count }))
  emit('close')
})
</script>

<template>
  <UiDialog :title="t(words.title)" :width="720" @close="emit('close')" @submit="save.run()">
    <p class="muted">{{ t(words.how) }}</p>
    <div class="row">
      <UiButton :icon="FileSpreadsheet" :busy="read.busy" @click="choose">{{
        t(words.choose)
      }}</UiButton>
      <span class="small muted prose">{{ path }}</span>
    </div>
    <UiField v-slot="control" :label="t(words.otherwise)">
      <select v-model="otherwise" v-bind="control" @change="read.run()">
        <option v-for="kind in IDENTIFIER_KINDS" :key="kind" :value="kind">
          {{ t(kindPhrases[kind]) }}
        </option>
      </select>
    </UiField>
    <ErrorNotice :error="read.error ?? save.error" />
    <p role="status">
      {{ plan && t(words.found, { count: plan.entries.length, same: plan.same }) }}
    </p>
    <template v-if="plan">
      <ProblemList v-if="plan.problems.length" :problems="plan.problems" />
      <GlossaryTable v-if="plan.entries.length" :rows="plan.entries.slice(0, SHOWN)" />
      <p v-if="plan.entries.length > SHOWN" class="small muted">
        {{ t(words.more, { count: plan.entries.length - SHOWN }) }}
      </p>
    </template>
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :busy="save.busy"
        :disabled="!plan?.entries.length"
        >{{ t(words.confirm) }}</UiButton
      >
    </template>
  </UiDialog>
</template>
