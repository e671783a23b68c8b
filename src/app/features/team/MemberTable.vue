<script setup lang="ts">
import { Laptop, Pencil } from '@lucide/vue'
import type { Member } from '#core/model/member.schema'
import { rolePhrases } from '#core/model/team.phrases'
import type { Team } from '#host/contract/members'
import { useWorkspace } from '#app/data/workspace'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { familiesOf } from './families'
import { team } from './team.phrases'

defineProps<{ members: Team['members'] }>()
const emit = defineEmits<{ edit: [member: Member] }>()

const workspace = useWorkspace()

function conflictsOf({ conflicts }: Member) {
  const count = conflicts?.cases.length
  return [...(conflicts?.makers ?? []), ...(count ? [t(team.caseCount, { count })] : [])].join(', ')
}
</script>

<template>
  <div class="card flush">
    <table class="table" :aria-label="t(common.members)">
      <thead>
        <tr>
          <th>{{ t(team.id) }}</th>
          <th>{{ t(team.memberName) }}</th>
          <th>{{ t(team.roles) }}</th>
          <th>{{ t(team.families) }}</th>
          <th>{{ t(team.conflicts) }}</th>
          <th>
            <span class="visually-hidden">{{ t(common.edit) }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="member in members" :key="member.id" :class="{ muted: member.removed }">
          <th scope="row">{{ member.id }}</th>
          <td>
            {{ member.name }}
            <UiBadge v-if="member.id === workspace.member?.id" tone="accent">{{
              t(team.you)
            }}</UiBadge>
            <UiBadge v-if="member.removed">{{ t(team.removed) }}</UiBadge>
            <UiBadge v-else-if="!member.local" :icon="Laptop">{{ t(team.remote) }}</UiBadge>
          </td>
          <td>{{ member.roles.map((role) => t(rolePhrases[role])).join(', ') }}</td>
          <td>{{ familiesOf(member) }}</td>
          <td>{{ conflictsOf(member) }}</td>
          <td class="number">
            <UiButton
              small
              variant="quiet"
              :icon="Pencil"
              :label="t(team.edit, { id: member.id })"
              @click="emit('edit', member)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
