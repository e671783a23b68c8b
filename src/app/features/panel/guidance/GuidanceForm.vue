<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { NO_GUIDANCE } from '#core/features/judges/guidance'
import { countWhere } from '#core/lib/collections'
import type { GuidanceDraft } from '#core/model/guidance.schema'
import type { GuidanceVersion } from '#host/contract/panel'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { useKept } from '#app/data/use-kept'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { guiding } from './guidance.phrases'

const EXAMPLE_COUNTS = [0, 1, 2, 3, 4, 5]

const { history } = defineProps<{ history: GuidanceVersion[] }>()
const emit = defineEmits<{ edited: [isEdited: boolean] }>()

const index = useIndex()
const { version } = index
const latest = computed(() => history[0])
const number = computed(() => latest.value?.number ?? 0)
/** `after` is the guidance that stood when the editing began. */
const kept = useKept<{ after: number; draft: GuidanceDraft } | undefined>(
  `panel-guidance/${version}`,
  undefined,
)
const draft = computed(() => kept.value?.draft ?? latest.value ?? NO_GUIDANCE)
watchEffect(() => emit('edited', !!kept.value))

function edit(changes: Partial<GuidanceDraft>) {
  const { general, criteria, cases, shown } = { ...draft.value, ...changes }
  kept.value = {
    after: kept.value?.after ?? number.value,
    draft: { general, criteria, cases, shown },
  }
}
const write = (where: 'criteria' | 'cases', key: string, text = '') =>
  edit({ [where]: { ...draft.value[where], [key]: text } })
const countIn = (where: 'criteria' | 'cases') => ({
  count: countWhere(Object.values(draft.value[where]), (text) => text),
})
const otherCases = computed(() =>
  index.sheet.cases.flatMap(({ id }) => (id in draft.value.cases ? [] : id)),
)

const save = useAction(async () => {
  const saved = kept.value
  await host.panel.saveGuidance(version, draft.value, number.value)
  if (kept.value === saved) kept.value = undefined
  notify(guiding.saved)
})
</script>

<template>
  <section class="card private stack" :aria-label="t(guiding.title)">
    <UiHeading :title="t(guiding.title)" :text="t(guiding.intro)" secret />
    <TextField
      :model-value="draft.general"
      :label="t(guiding.general)"
      :lines="4"
      @update:model-value="edit({ general: $event })"
    />
    <details :open="Object.keys(latest?.criteria ?? {}).length > 0">
      <summary>{{ t(guiding.byCriterion, countIn('criteria')) }}</summary>
      <div class="stack tight">
        <TextField
          v-for="{ key, name } in index.pack.criteria"
          :key
          :model-value="draft.criteria[key]"
          :label="t(name)"
          :lines="1"
          @update:model-value="write('criteria', key, $event)"
        />
      </div>
    </details>
    <details>
      <summary>{{ t(guiding.byCase, countIn('cases')) }}</summary>
      <div class="stack tight">
        <TextField
          v-for="(text, id) in draft.cases"
          :key="id"
          :model-value="text"
          :label="id"
          :lines="1"
          @update:model-value="write('cases', id, $event)"
        />
        <SelectField
          model-value=""
          :label="t(guiding.addCase)"
          @update:model-value="write('cases', $event)"
        >
          <option v-for="id in otherCases" :key="id">{{ id }}</option>
        </SelectField>
      </div>
    </details>
    <SelectField
      :model-value="draft.shown"
      :label="t(guiding.shown)"
      :hint="t(guiding.shownHint)"
      @update:model-value="edit({ shown: $event })"
    >
      <option v-for="count in EXAMPLE_COUNTS" :key="count" :value="count">{{ count }}</option>
    </SelectField>
    <UiNotice v-if="kept && latest && kept.after !== number" tone="conditional">{{
      t(guiding.overtaken, { author: latest.author, number })
    }}</UiNotice>
    <div class="row">
      <UiButton variant="primary" :disabled="!kept" :action="save">{{
        t(guiding.save, { number: number + 1 })
      }}</UiButton>
      <UiButton v-if="kept" variant="quiet" @click="kept = undefined">{{
        t(guiding.discard)
      }}</UiButton>
    </div>
    <ErrorNotice :error="save.error" />
    <details v-if="history.length">
      <summary>{{ t(guiding.history) }}</summary>
      <div class="stack tight">
        <div v-for="(one, at) in history" :key="at" class="row spread">
          {{ t(guiding.entry, { number: one.number, author: one.author, at: dateTime(one.at) }) }}
          <UiButton v-if="at" small :disabled="!!kept" @click="edit(one)">{{
            t(guiding.load)
          }}</UiButton>
        </div>
      </div>
    </details>
  </section>
</template>
