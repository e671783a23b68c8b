<script setup lang="ts" generic="Row extends GlossaryEntry">
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { isProductCategory, PRODUCT_CATEGORIES } from '#core/features/anonymize/categories'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { glossary } from './glossary.phrases'

defineProps<{ rows: Row[] }>()
defineSlots<{
  /** A row's buttons. */
  default?(props: { row: Row }): unknown
}>()
</script>

<template>
  <UiTable
    v-slot="{ row }"
    class="private"
    :label="t(glossary.name)"
    :rows
    :row-key="({ term }) => term"
    :page-size="50"
    :columns="[
      glossary.term,
      glossary.kind,
      glossary.aliases,
      !!$slots.default && { title: common.edit, hidden: true },
    ]"
  >
    <th scope="row" class="prose">{{ row.term }}</th>
    <td>
      {{ t(kindPhrases[row.kind]) }}
      <span v-if="isProductCategory(row.category)" class="muted"
        >· {{ t(PRODUCT_CATEGORIES[row.category]) }}</span
      >
    </td>
    <td class="prose">{{ row.aliases?.join(' · ') }}</td>
    <td v-if="$slots.default" class="number">
      <slot :row />
    </td>
  </UiTable>
</template>
