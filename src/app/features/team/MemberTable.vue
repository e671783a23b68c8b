<script setup lang="ts">
import { KeyRound, Laptop, Pencil } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Member } from '#core/model/member.schema'
import { rolePhrases } from '#core/model/team.phrases'
import type { Team } from '#host/contract/members'
import { useWorkspace } from '#app/data/workspace'
import { common } from '#app/ui/common.phrases'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiTable from '#app/ui/UiTable.vue'
import { familiesOf } from './families'
import NewPassphraseDialog from './NewPassphraseDialog.vue'
import { team } from './team.phrases'

defineProps<{ members: Team['members'] }>()
const emit = defineEmits<{ edit: [member: Member] }>()

const edit = { title: common.edit, hidden: true }
const workspace = useWorkspace()
const lettingIn = shallowRef<Member>()

const mayLetIn = ({ id, removed, local, lockedOut }: Team['members'][number]) =>
  (local || lockedOut) && !removed && id !== workspace.member?.id && !workspace.open?.unprotected

function conflictsOf({ conflicts }: Member) {
  const count = conflicts?.cases.length
  return [...(conflicts?.makers ?? []), ...(count ? [t(common.caseCount, { count })] : [])].join(
    ', ',
  )
}
</script>

<template>
  <UiTable
    v-slot="{ row: member }"
    :label="t(common.members)"
    :rows="members"
    :row-key="({ id }) => id"
    :row-class="({ removed }) => removed && 'muted'"
    :columns="[team.id, team.memberName, team.roles, team.families, team.conflicts, edit]"
  >
    <th scope="row">{{ member.id }}</th>
    <td>
      {{ member.name }}
      <UiBadge v-if="member.id === workspace.member?.id" tone="accent">{{ t(team.you) }}</UiBadge>
      <UiBadge v-if="member.removed">{{ t(team.removed) }}</UiBadge>
      <UiBadge v-else-if="member.lockedOut" tone="conditional">{{ t(team.lockedOut) }}</UiBadge>
      <UiBadge v-else-if="!member.local" :icon="Laptop">{{ t(team.remote) }}</UiBadge>
    </td>
    <td>{{ member.roles.map((role) => t(rolePhrases[role])).join(', ') }}</td>
    <td>{{ familiesOf(member) }}</td>
    <td>{{ conflictsOf(member) }}</td>
    <td class="number">
      <IconButton
        v-if="mayLetIn(member)"
        :icon="KeyRound"
        :label="t(team.givePassphrase, { id: member.id })"
        @click="lettingIn = member"
      />
      <IconButton
        :icon="Pencil"
        :label="t(team.edit, { id: member.id })"
        @click="emit('edit', member)"
      />
    </td>
  </UiTable>
  <NewPassphraseDialog
    v-if="lettingIn"
    :id="lettingIn.id"
    :is-apart="!!lettingIn.ownWorkspace"
    @close="lettingIn = undefined"
  />
</template>
