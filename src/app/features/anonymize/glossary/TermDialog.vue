<script setup lang="ts">
import { reactive } from 'vue'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { PRODUCT_CATEGORIES } from '#core/features/anonymize/categories'
import type { GlossaryRow } from '#core/features/anonymize/glossary'
import { IDENTIFIER_KINDS } from '#core/model/privacy.schema'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { glossary } from './glossary.phrases'
import { useGlossary } from './store'

const { row } = defineProps<{ row?: GlossaryRow }>()

const store = useGlossary()
const form = reactive({
  term: row?.term ?? '',
  kind: row?.kind ?? 'plant',
  category: row?.category ?? 'antiscalant',
  aliases: row?.aliases?.join('\n') ?? '',
})

async function save() {
  await store.save({ ...form, key: row?.key, aliases: form.aliases.split('\n') })
}
</script>

<template>
  <UiDialog
    :title="row ? t(glossary.edit, { term: row.term }) : t(glossary.add)"
    :work="save"
    :confirm="t(row ? common.save : common.add)"
  >
    <TextField
      v-model="form.term"
      :label="t(glossary.term)"
      :hint="t(glossary.termHint)"
      required
      spellcheck="false"
    />
    <div class="columns" style="--column: 200px">
      <SelectField v-model="form.kind" :label="t(glossary.kind)">
        <option v-for="kind in IDENTIFIER_KINDS" :key="kind" :value="kind">
          {{ t(kindPhrases[kind]) }}
        </option>
      </SelectField>
      <SelectField
        v-if="form.kind === 'product'"
        v-model="form.category"
        :label="t(glossary.category)"
      >
        <option v-for="(noun, category) in PRODUCT_CATEGORIES" :key="category" :value="category">
          {{ t(noun) }}
        </option>
      </SelectField>
    </div>
    <TextField
      v-model="form.aliases"
      :label="t(glossary.aliases)"
      :hint="t(glossary.aliasesHint)"
      spellcheck="false"
      :lines="2"
    />
  </UiDialog>
</template>
