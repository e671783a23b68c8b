<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { blankGroup, blankIdeal, IDEAL_LEAST } from '#core/features/authoring/ideal-form'
import { IDEAL_STATUSES, type IdealResponse } from '#core/model/ideal.schema'
import type { Criterion } from '#core/model/pack.schema'
import type { AnswerField } from '#core/model/response.schema'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useEditor } from '../editor/use-editor'
import { ideal as phrases } from '../paper.phrases'

const { saved } = defineProps<{ saved?: IdealResponse }>()

const { key, pack } = useEditor()
const draft = useKept<IdealResponse | null>(`ideal/${key}`, null)
const shown = computed(() => draft.value ?? saved ?? blankIdeal(pack.value))

const change = (parts: Partial<IdealResponse>) => (draft.value = { ...shown.value, ...parts })
const setField = ({ key }: Criterion, field: AnswerField) =>
  change({ answer: { ...shown.value.answer, [key]: field } })

const textOf = ({ key }: Criterion) => [shown.value.answer[key] ?? ''].flat().join('\n')
function groupsOf({ key }: Criterion) {
  const field = shown.value.answer[key]
  return Array.isArray(field) ? field.filter((item) => typeof item === 'object') : []
}

async function save() {
  await host.authoring.saveIdeal(key, shown.value)
  draft.value = null
}
</script>

<template>
  <UiDialog
    :title="t(phrases.title)"
    :width="900"
    :confirm="t(common.save)"
    :cancel="t(common.close)"
    :work="save"
  >
    <UiNotice tone="private">{{ t(phrases.about) }}</UiNotice>
    <template v-for="criterion in pack.criteria" :key="criterion.key">
      <div
        v-if="criterion.answer === 'groups'"
        class="stack tight"
        role="group"
        :aria-label="t(criterion.name)"
      >
        <h3>{{ t(criterion.name) }}</h3>
        <div v-for="(group, at) in groupsOf(criterion)" :key="at" class="columns">
          <TextField
            v-for="part in criterion.parts"
            :key="part.key"
            :model-value="group[part.key]"
            :label="`${t(part.name)} ${at + 1}`"
            :lines="2"
            @update:model-value="
              setField(
                criterion,
                groupsOf(criterion).with(at, { ...group, [part.key]: $event ?? '' }),
              )
            "
          />
        </div>
        <div>
          <UiButton
            small
            variant="quiet"
            :icon="Plus"
            @click="setField(criterion, [...groupsOf(criterion), blankGroup(criterion)])"
            >{{ t(common.add) }}</UiButton
          >
        </div>
      </div>
      <TextField
        v-else
        :model-value="textOf(criterion)"
        :label="t(criterion.name)"
        :hint="criterion.answer === 'list' ? t(phrases.onePerLine) : undefined"
        :lines="2"
        @update:model-value="
          (text = '') => setField(criterion, criterion.answer === 'list' ? text.split('\n') : text)
        "
      />
    </template>
    <TextField
      :model-value="shown.text"
      :label="t(phrases.reasoning)"
      :hint="t(phrases.reasoningHint, { least: IDEAL_LEAST.reasoning })"
      :lines="3"
      @update:model-value="change({ text: $event ?? '' })"
    />
    <div class="columns">
      <NumberField
        :model-value="shown.confidence"
        :label="t(phrases.confidence)"
        :min="0"
        :max="100"
        @update:model-value="change({ confidence: $event })"
      />
      <SelectField
        :model-value="shown.status"
        :label="t(common.state)"
        @update:model-value="change({ status: $event })"
      >
        <option v-for="status in IDEAL_STATUSES" :key="status" :value="status">
          {{ t(phrases[status]) }}
        </option>
      </SelectField>
    </div>
    <template v-if="draft && saved" #actions>
      <UiButton variant="quiet" @click="draft = null">{{ t(phrases.discard) }}</UiButton>
    </template>
  </UiDialog>
</template>
