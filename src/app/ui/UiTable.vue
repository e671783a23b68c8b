<script setup lang="ts" generic="Row">
import { computed } from 'vue'
import type { Column, Heading } from './column'
import { t } from './language'
import UiPager from './UiPager.vue'
import UiTerm from './UiTerm.vue'

const { columns = [], pageSize = Infinity } = defineProps<{
  rows: readonly Row[]
  columns?: Column[]
  /** Its accessible name. */
  label?: string
  /** Needed where a row holds a control, which must stay with its row when others come or go. */
  rowKey?: (row: Row) => string
  rowClass?: (row: Row) => string | false | undefined
  pageSize?: number
  /** See `UiPager`. */
  filter?: unknown
  /** With no card of its own, for a table within a card or a text. */
  bare?: boolean
  /** With rows as close as lines of text. */
  dense?: boolean
}>()
defineSlots<{
  /** A row's cells. The one that names it is a `<th scope="row">`. */
  default(props: { row: Row; at: number }): unknown
  /** Whole rows that follow, such as totals. */
  after?(): unknown
}>()

const headings = computed(() =>
  columns
    .filter((column) => column !== false)
    .map((column): Heading =>
      typeof column === 'object' && 'title' in column ? column : { title: column },
    ),
)
const textOf = ({ title }: Heading) => (typeof title === 'string' ? title : t(title))
</script>

<template>
  <div class="stack tight">
    <UiPager v-slot="{ shown, from }" :items="rows" :size="pageSize" :filter>
      <!-- A table that scrolls sideways must be within the keyboard's reach. -->
      <div :class="{ 'card flush': !bare }" :tabindex="bare ? undefined : 0">
        <table class="table" :class="{ dense }" :aria-label="label">
          <thead v-if="headings.length">
            <tr>
              <th
                v-for="(heading, at) in headings"
                :key="at"
                scope="col"
                :class="heading.class"
                :style="{ width: heading.width, minWidth: heading.minWidth }"
              >
                <UiTerm v-if="heading.term" :term="heading.term">{{ textOf(heading) }}</UiTerm>
                <span v-else :class="{ 'visually-hidden': heading.hidden }">{{
                  textOf(heading)
                }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, at) in shown" :key="rowKey?.(row) ?? at" :class="rowClass?.(row)">
              <slot :row :at="from + at" />
            </tr>
            <slot name="after" />
          </tbody>
        </table>
      </div>
    </UiPager>
  </div>
</template>
