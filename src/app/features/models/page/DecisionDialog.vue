<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { sameContent } from '#core/lib/text/fingerprint'
import type { AppealView } from '#host/contract/models'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useKept } from '#app/data/use-kept'
import EvidenceTable from '#app/features/agreement/EvidenceTable.vue'
import CaseAndGold from '#app/features/panel/CaseAndGold.vue'
import TwoPanes from '#app/features/panel/TwoPanes.vue'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { appeals } from '../models.phrases'

const { appeal } = defineProps<{ appeal: AppealView }>()

const { pack, version } = useIndex()
const source = useAnswer(
  () => appeal.responseKey,
  (key) => host.panel.source(version, '', { key, turn: 0 }),
  ONCE,
)
const scores = reactive({ ...appeal.counted?.scores })
const dismissed = ref<string[]>([])
const text = useKept(`appeal-decision/${appeal.key}`, '')
const isChanged = computed(
  () => dismissed.value.length > 0 || !sameContent({ ...scores }, appeal.counted?.scores),
)

async function decide() {
  await host.models.decideAppeal(appeal.key, {
    text: text.value,
    scores: { ...scores },
    dismissed: [...dismissed.value],
  })
  text.value = ''
}
</script>

<template>
  <UiDialog
    :title="t(appeals.decideTitle, { id: appeal.caseId })"
    :confirm="t(isChanged ? appeals.uphold : appeals.dismiss)"
    :work="decide"
    :disabled="!text.trim()"
    :width="1300"
  >
    <TwoPanes class="wide" :first="t(words.response)" :second="t(appeals.scores)">
      <template #first><EvidenceTable :response="appeal.responseKey" :runs="[]" /></template>
      <template #second>
        <div>
          <h3 class="small muted">{{ t(appeals.grounds) }}</h3>
          <p class="prose">{{ appeal.grounds }}</p>
        </div>
        <fieldset>
          <legend>{{ t(appeals.scores) }}</legend>
          <div class="columns scores">
            <SelectField
              v-for="{ key, name, levels } in pack.criteria"
              :key
              v-model="scores[key]"
              :label="t(name)"
            >
              <option v-for="{ score } in levels" :key="score" :value="score">{{ score }}</option>
            </SelectField>
          </div>
          <UiChoice
            v-for="{ id, name } in appeal.counted?.fails"
            :key="id"
            v-model="dismissed"
            :value="id"
            :label="t(appeals.takeAway, { rule: t(name) })"
          />
        </fieldset>
        <TextField
          v-model="text"
          :label="t(appeals.decision)"
          :hint="t(appeals.decisionHint)"
          :lines="3"
        />
        <CaseAndGold v-if="source.value" :guide="source.value.guide" />
      </template>
    </TwoPanes>
  </UiDialog>
</template>

<style scoped>
.scores {
  --column: 140px;
  align-items: end;
  gap: var(--space-2);
  margin-bottom: var(--space-2);
}
@media (width >= 900px) {
  .panes.wide {
    grid-template-columns: 3fr 2fr;
  }
}
</style>
