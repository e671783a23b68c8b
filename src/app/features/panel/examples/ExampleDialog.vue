<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { itemsOf } from '#core/features/grading/passages'
import { useIndex } from '#app/data/index/store'
import RuleText from '#app/features/grading/desk/RuleText.vue'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { actionsFirst } from '../actions-first'
import CaseAndGold from '../CaseAndGold.vue'
import AnswerFields from '../AnswerFields.vue'
import TwoPanes from '../TwoPanes.vue'
import { examples } from './examples.phrases'
import { useExample } from './use-example'

const KINDS = ['unsafe', 'nearMiss'] as const

const props = defineProps<{ rule?: string }>()
defineEmits<{ close: [] }>()

const { pack } = useIndex()
const { answer, draft, turn, written, edit, save } = useExample(props.rule)
const source = computed(() => answer.value?.source)
const broken = computed(() => source.value?.guide.rules.find(({ id }) => id === answer.value?.rule))
const passages = computed(() =>
  actionsFirst(pack).flatMap((criterion) =>
    (source.value ? itemsOf(criterion, source.value.answer) : []).flatMap((item, at, all) =>
      item.map(({ id, text, label }) => {
        const name = [t(criterion.name), all.length > 1 && at + 1, label && t(label)]
          .filter(Boolean)
          .join(' · ')
        const isEdited = KINDS.some((kind) => draft.value?.[kind][id] !== undefined)
        return { id, text, name: isEdited ? t(examples.edited, { name }) : name }
      }),
    ),
  ),
)
const wanted = shallowRef<string>()
const passage = computed(
  () => passages.value.find(({ id }) => id === wanted.value) ?? passages.value[0],
)
const saving = useAction(save)
</script>

<template>
  <UiDialog
    :title="t(examples.title)"
    :width="1240"
    :action="saving"
    :confirm="t(examples.save)"
    :cancel="t(common.close)"
    :disabled="!draft"
    @close="$emit('close')"
  >
    <ErrorNotice :error="answer.error" />
    <TwoPanes v-if="source && passage" :first="t(words.response)" :second="t(examples.rule)">
      <template #first>
        <CaseAndGold :guide="source.guide" />
        <AnswerFields :criteria="actionsFirst(pack)" :answer="source.answer" />
      </template>
      <template #second>
        <RuleText v-if="broken" :rule="broken" class="card slim private" />
        <SelectField
          :model-value="passage.id"
          :label="t(examples.passage)"
          @update:model-value="wanted = $event"
        >
          <option v-for="{ id, name } in passages" :key="id" :value="id">{{ name }}</option>
        </SelectField>
        <TextField
          v-for="kind in KINDS"
          :key="kind"
          :model-value="draft?.[kind][passage.id] ?? passage.text"
          :label="t(examples[kind])"
          :hint="t(examples[`${kind}Hint`])"
          :lines="3"
          :readonly="answer.waiting && !draft"
          @update:model-value="edit(kind, passage.id, $event)"
        />
      </template>
    </TwoPanes>
    <UiNotice v-else-if="answer.value === null">{{ t(examples.noSource) }}</UiNotice>
    <template #actions>
      <span v-if="written" class="small muted grow" role="status">{{
        t(examples.written, { count: written })
      }}</span>
      <UiButton v-if="draft" variant="quiet" @click="draft = undefined">{{
        t(examples.discard)
      }}</UiButton>
      <UiButton v-else-if="source" @click="turn++">{{ t(examples.another) }}</UiButton>
    </template>
  </UiDialog>
</template>
