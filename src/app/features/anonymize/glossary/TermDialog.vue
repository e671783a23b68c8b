<script setup lang="ts">
import { reactive } from 'vue'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { PRODUCT_CATEGORIES } from '#core/features/anonymize/categories'
import type { GlossaryRow } from '#core/features/anonymize/glossary'
import { IDENTIFIER_KINDS } from '#core/model/privacy.schema'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { glossary } from './glossary.phrases'
import { useGlossary } from './store'

const { row } = defineProps<{ row?: GlossaryRow }>()
const emit = defineEmits<{ close: [] }>()

const store = useGlossary()
const form = reactive({
  term: row?.term ?? '',
  kind: row?.kind ?? 'plant',
  category: row?.category ?? 'antiscalant',
  aliases: row?.aliases?.join('\n') ?? '',
})

const save = useAction(async () => {
  await store.save({ ...form, key: row?.key, aliases: form.aliases.split('\n') })
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="row ? t(glossary.edit, { term: row.term }) : t(glossary.add)"
    :action="save"
    :confirm="t(row ? common.save : common.add)"
    @close="emit('close')"
  >
    <UiField v-slot="control" :label="t(glossary.term)" :hint="t(glossary.termHint)">
      <input v-model="form.term" v-bind="control" required spellcheck="false" />
    </UiField>
    <div class="columns" style="--column: 200px">
      <UiField v-slot="control" :label="t(glossary.kind)">
        <select v-model="form.kind" v-bind="control">
          <option v-for="kind in IDENTIFIER_KINDS" :key="kind" :value="kind">
            {{ t(kindPhrases[kind]) }}
          </option>
        </select>
      </UiField>
      <UiField v-if="form.kind === 'product'" v-slot="control" :label="t(glossary.category)">
        <select v-model="form.category" v-bind="control">
          <option v-for="(noun, category) in PRODUCT_CATEGORIES" :key="category" :value="category">
            {{ t(noun) }}
          </option>
        </select>
      </UiField>
    </div>
    <UiField v-slot="control" :label="t(glossary.aliases)" :hint="t(glossary.aliasesHint)">
      <textarea v-model="form.aliases" v-bind="control" spellcheck="false" />
    </UiField>
  </UiDialog>
</template>

<style scoped>
textarea {
  min-height: calc(2lh + 12px);
}
</style>
