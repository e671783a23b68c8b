<script setup lang="ts" generic="Row extends GlossaryEntry">
import { ref } from 'vue'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { isProductCategory, PRODUCT_CATEGORIES } from '#core/features/anonymize/categories'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiPager from '#app/ui/UiPager.vue'
import { glossary } from './glossary.phrases'

defineProps<{ rows: Row[] }>()
defineSlots<{
  /** A row's buttons. */
  default?(props: { row: Row }): unknown
}>()

const PAGE = 50
const from = ref(0)
</script>

<template>
  <div class="card flush private">
    <table class="table" :aria-label="t(glossary.name)">
      <thead>
        <tr>
          <th>{{ t(glossary.term) }}</th>
          <th>{{ t(glossary.kind) }}</th>
          <th>{{ t(glossary.aliases) }}</th>
          <th v-if="$slots.default">
            <span class="visually-hidden">{{ t(common.edit) }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows.slice(from, from + PAGE)" :key="row.term">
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
        </tr>
      </tbody>
    </table>
  </div>
  <UiPager v-model="from" :total="rows.length" :size="PAGE" />
</template>
