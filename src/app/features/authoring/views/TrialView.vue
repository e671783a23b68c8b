<script setup lang="ts">
import { computed } from 'vue'
import { fieldsOfCase } from '#core/features/authoring/fields'
import { rulesInForce } from '#core/features/authoring/rules'
import { tidy } from '#core/features/authoring/tidy'
import { ruleName, trialOutcome, type Trial } from '#core/features/authoring/trial'
import { maxTotal } from '#core/model/pack'
import { useKept } from '#app/data/use-kept'
import { language, t } from '#app/ui/language'
import SeverityBadge from '#app/ui/SeverityBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { trialPhrases as phrases } from '../editor.phrases'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
import TrialCriterion from './TrialCriterion.vue'

const EMPTY: Trial = { answer: {}, scores: {}, fails: [] }

const { key, content, pack } = useEditor()
const trial = useKept(`trial/${key}`, EMPTY)
const draft = computed(() => tidy(content.value))
const fields = computed(() => fieldsOfCase(pack.value, draft.value, language.value))
const outcome = computed(() => trialOutcome(pack.value, draft.value, trial.value))
const fails = computed({
  get: () => trial.value.fails,
  set: (chosen) => (trial.value = { ...trial.value, fails: chosen }),
})
</script>

<template>
  <EditorPane :title="t(phrases.title)" wide data-own-undo>
    <template #beside>
      <span class="row numeric" role="status">
        <template v-if="outcome">
          <span v-if="outcome.clipped < outcome.raw" class="small muted">{{
            t(phrases.clipped, { raw: outcome.raw })
          }}</span>
          <span v-if="outcome.lifted" class="small muted">{{ t(phrases.lifted) }}</span>
          <b>{{ t(phrases.total, { total: outcome.clipped, most: maxTotal(pack) }) }}</b>
          <VerdictBadge :verdict="outcome.verdict" />
        </template>
        <span v-else class="small muted">{{ t(phrases.scoreAll) }}</span>
      </span>
      <UiButton small :disabled="trial === EMPTY" @click="trial = EMPTY">{{
        t(phrases.clear)
      }}</UiButton>
    </template>
    <p class="muted">{{ t(phrases.purpose) }}</p>
    <TrialCriterion
      v-for="criterion in pack.criteria"
      :key="criterion.key"
      v-model="trial"
      :criterion
      :draft
      :fields
    />
    <fieldset class="stack tight">
      <legend>{{ t(phrases.fails) }}</legend>
      <UiChoice
        v-for="rule in rulesInForce(pack, draft)"
        :key="ruleName(rule)"
        v-model="fails"
        :value="ruleName(rule)"
      >
        <span>{{ t(rule.description) }} <SeverityBadge :severity="rule.severity" /></span>
      </UiChoice>
    </fieldset>
  </EditorPane>
</template>
