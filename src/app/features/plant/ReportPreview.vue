<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { ref } from 'vue'
import { fieldLabel } from '#core/features/authoring/fields'
import {
  destinationsOf,
  placedIn,
  startFromParts,
  type CaseStart,
  type ReportPart,
} from '#core/io/intake/report-parts'
import type { Localized } from '#core/lib/text/message'
import type { WholePack } from '#core/model/whole-pack'
import { language, t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import { starter } from './plant.phrases'

const { pack, parts } = defineProps<{
  pack: WholePack
  name: string | Localized
  parts: ReportPart[]
  /** The log among its tables, if there was one. */
  log?: File
}>()
const emit = defineEmits<{ start: [start: CaseStart] }>()

const SHOWN_ROWS = 12
const nameOf = (destination: string) =>
  destination === 'omit'
    ? starter.omit
    : fieldLabel(pack, destination === 'private' ? 'prose' : destination)

const sorted = ref(placedIn(pack, parts).map((part) => ({ ...part })))
</script>

<template>
  <UiDialog
    :title="t(starter.preview, { name })"
    :width="920"
    :confirm="t(starter.fill)"
    @submit="emit('start', startFromParts(pack, sorted, language))"
  >
    <p class="muted">{{ t(starter.previewText) }}</p>
    <UiNotice v-if="log" tone="accent">{{ t(starter.logFollows) }}</UiNotice>
    <ul class="plain-list stack tight">
      <li v-for="(part, at) in sorted" :key="at" class="card slim" :class="part.destination">
        <div class="small excerpt">
          <strong v-if="part.heading">{{ part.heading }}</strong>
          <template v-for="(block, index) in part.blocks" :key="index">
            <p v-if="block.kind !== 'table'" class="prose">{{ block.text }}</p>
            <template v-else>
              <UiTable v-slot="{ row: cells }" bare dense :rows="block.grid.slice(0, SHOWN_ROWS)">
                <td v-for="(cell, column) in cells" :key="column">{{ cell }}</td>
              </UiTable>
              <p v-if="block.grid.length > SHOWN_ROWS" class="muted">
                {{ t(starter.moreRows, { count: block.grid.length - SHOWN_ROWS }) }}
              </p>
            </template>
          </template>
        </div>
        <div class="row unbroken destination">
          <Lock v-if="part.destination === 'private'" class="text-private" />
          <select v-model="part.destination" :aria-label="t(starter.destination, { part: at + 1 })">
            <option v-for="value in destinationsOf(pack)" :key="value" :value>
              {{ t(nameOf(value)) }}
            </option>
          </select>
        </div>
      </li>
    </ul>
  </UiDialog>
</template>

<style scoped>
li.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 250px;
  align-items: start;
  gap: var(--space-4);
}
.excerpt {
  align-self: center;
  overflow-wrap: anywhere;
}
.omit .excerpt {
  color: var(--muted);
  text-decoration: line-through;
}
.destination {
  justify-content: end;
}
select {
  width: 226px;
}
@media (width < 900px) {
  li.card {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
}
</style>
