<script setup lang="ts">
import type { Member } from '#core/model/member.schema'
import { rolePhrases } from '#core/model/team.phrases'
import type { Board } from '#host/contract/members'
import { host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiHeading from '#app/ui/UiHeading.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useAction } from '#app/ui/use-action'
import { assigning } from './team.phrases'

defineProps<{ cases: Board['goldReviews']; members: Member[] }>()

const give = useAction((key: string, { target }: Event) =>
  host.members.giveForReview(key, (target as HTMLSelectElement).value || undefined),
)
</script>

<template>
  <section class="card stack" :aria-label="t(assigning.goldTitle)">
    <UiHeading :title="t(assigning.goldTitle)" :text="t(assigning.goldText)" />
    <ErrorNotice :error="give.error" />
    <UiTable
      v-slot="{ row: entry }"
      bare
      :rows="cases"
      :row-key="({ key }) => key"
      :columns="[common.case, rolePhrases.author, rolePhrases.reviewer]"
    >
      <th scope="row">{{ entry.id }}</th>
      <td>{{ entry.author }}</td>
      <td>
        <select
          :value="entry.member ?? ''"
          :aria-label="t(assigning.reviewerOf, { id: entry.id })"
          @change="give.run(entry.key, $event)"
        >
          <option value="">{{ t(assigning.nobody) }}</option>
          <template v-for="{ id, name } in members" :key="id">
            <option v-if="entry.able.includes(id) || id === entry.member" :value="id">
              {{ id }} {{ name }}
            </option>
          </template>
        </select>
      </td>
    </UiTable>
  </section>
</template>

<style scoped>
select {
  max-width: 280px;
}
</style>
