<script setup lang="ts" generic="Case extends PrivateCase">
import { computed, ref } from 'vue'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import type { PrivateCase } from '#core/features/anonymize/case'
import { PRODUCT_CATEGORIES, type ProductCategory } from '#core/features/anonymize/categories'
import type { Doubt, Finding, Scan } from '#core/features/anonymize/finding'
import {
  labelFor,
  mentionsOfText,
  replaceAs,
  thingsIn,
  type Naming,
} from '#core/features/anonymize/relabel'
import { IDENTIFIER_KINDS } from '#core/model/privacy.schema'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { findings as phrases } from './findings.phrases'
import { glossary } from './glossary/glossary.phrases'

const { content, scan, mentions, selected } = defineProps<{
  content: Case
  scan: Scan
  /** Those of one finding or one doubtful word. Without them, the author gives the text. */
  mentions?: (Finding | Doubt)[]
  selected?: string
}>()
const emit = defineEmits<{ named: [content: Case, naming: Naming & { label: string }] }>()

const first = mentions?.[0]
const text = ref(first?.text ?? selected ?? '')
/** A kind, or the label of the thing that it is the same as. */
const choice = ref<string>(first?.kind ?? 'plant')
const category = ref<ProductCategory>('product')

const places = computed(() => mentions ?? mentionsOfText(content, text.value))
const others = computed(() =>
  thingsIn(content, scan).filter(
    ({ label }) => !(first && 'label' in first && first.label === label),
  ),
)
const naming = computed(() => {
  const same = others.value.find(({ label }) => label === choice.value)
  const kind = same?.kind ?? IDENTIFIER_KINDS.find((kind) => kind === choice.value) ?? 'plant'
  const named = { kind, category: category.value, label: same?.label }
  return { ...named, label: labelFor(content, scan, named) }
})

function replace() {
  emit('named', replaceAs(content, scan, places.value, naming.value), naming.value)
}
</script>

<template>
  <UiDialog
    :title="first ? t(phrases.whatIs, { text: first.text }) : t(phrases.hideText)"
    :confirm="t(phrases.replace)"
    :disabled="places.length === 0"
    :work="replace"
  >
    <TextField
      v-if="!first"
      v-model="text"
      :label="t(phrases.textToHide)"
      :hint="t(phrases.textHint)"
      :autofocus="!selected"
      :lines="text.includes('\n') ? 2 : undefined"
      spellcheck="false"
    />
    <div class="columns" style="--column: 200px">
      <SelectField v-model="choice" :label="t(glossary.kind)" :autofocus="!!text">
        <optgroup :label="t(phrases.somethingNew)">
          <option v-for="kind in IDENTIFIER_KINDS" :key="kind" :value="kind">
            {{ t(kindPhrases[kind]) }}
          </option>
        </optgroup>
        <optgroup v-if="others.length" :label="t(phrases.sameAs)">
          <option v-for="other in others" :key="other.label" :value="other.label">
            {{ other.text }} → {{ other.label }}
          </option>
        </optgroup>
      </SelectField>
      <SelectField v-if="choice === 'product'" v-model="category" :label="t(glossary.category)">
        <option v-for="(noun, key) in PRODUCT_CATEGORIES" :key :value="key">{{ t(noun) }}</option>
      </SelectField>
    </div>
    <p role="status">
      <template v-if="text.trim()">{{
        t(phrases.willBecome, { count: places.length, label: naming.label })
      }}</template>
    </p>
  </UiDialog>
</template>
