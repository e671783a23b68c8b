<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { Conflict } from '#core/features/conflicts/conflicts'
import { host } from '#app/data/host/client'
import { casePath } from '#app/shell/links'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { listOf, t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useAction } from '#app/ui/use-action'
import { conflicts } from './conflicts.phrases'
import { fieldName, sideName, titleOf, valueText } from './wording'

const { conflict } = defineProps<{ conflict: Conflict }>()

const router = useRouter()
const keep = useAction(async (side: string) => {
  await host.conflicts.settle(conflict, side)
  notify(conflicts.kept)
})
</script>

<template>
  <section class="card stack tight" :aria-label="titleOf(conflict)">
    <h2>{{ titleOf(conflict) }}</h2>
    <p v-if="!conflict.sides.length" class="muted">{{ t(conflicts.blind) }}</p>
    <div v-else-if="conflict.kind === 'case'" class="row spread">
      <p class="muted">
        {{ t(conflicts.editedBy, { sides: listOf(conflict.sides.map(sideName)) }) }}
      </p>
      <UiButton small @click="router.push(`${casePath(conflict.key)}?compare`)">{{
        t(conflicts.compare)
      }}</UiButton>
    </div>
    <UiTable
      v-else
      bare
      :label="titleOf(conflict)"
      :rows="conflict.differences"
      :columns="[
        { title: conflicts.differs, width: '28%' },
        ...conflict.sides.map((side) => ({
          title: sideName(side),
          width: `${72 / conflict.sides.length}%`,
        })),
      ]"
    >
      <template #default="{ row: { path, values } }">
        <th scope="row">{{ fieldName(conflict, path) }}</th>
        <td v-for="(value, at) in values" :key="at">
          <span class="prose">{{ valueText(value, path.at(-1)) }}</span>
        </td>
      </template>
      <template #after>
        <tr>
          <td />
          <td v-for="side in conflict.sides" :key="side.id">
            <UiButton
              small
              :aria-label="t(conflicts.keepOf, { side: sideName(side) })"
              :disabled="keep.busy"
              @click="keep.run(side.id)"
              >{{ t(conflicts.keep) }}</UiButton
            >
          </td>
        </tr>
      </template>
    </UiTable>
    <p
      v-if="
        conflict.kind === 'member' && conflict.differences.some(({ path }) => path[0] === 'name')
      "
      class="muted"
    >
      {{ t(conflicts.twoPeople) }}
    </p>
    <ErrorNotice :error="keep.error" />
  </section>
</template>
