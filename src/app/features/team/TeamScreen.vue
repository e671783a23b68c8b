<script setup lang="ts">
import { MailPlus, UserPlus } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Member } from '#core/model/member.schema'
import { useTeam } from '#app/data/team'
import { usePackets } from '#app/features/packets/store'
import TeamTabs from '#app/features/packets/TeamTabs.vue'
import { useHelp } from '#app/shell/guidance'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { terms } from '#app/ui/terms.phrases'
import UiButton from '#app/ui/UiButton.vue'
import AssignPanel from './AssignPanel.vue'
import { teamHelp, teamTerms } from './help.phrases'
import MemberDialog from './MemberDialog.vue'
import MemberTable from './MemberTable.vue'
import { team } from './team.phrases'

const { assigning } = defineProps<{ assigning?: boolean }>()

const route = useRoute()
const router = useRouter()
const roster = useTeam()
const editing = shallowRef<{ member: Member; isNew: boolean; remote?: boolean }>()

useHelp(() =>
  assigning
    ? {
        about: teamHelp.assigning,
        terms: [terms.blind, teamTerms.calibration, teamTerms.arbitration],
      }
    : undefined,
)

async function add(remote: boolean) {
  await roster.refresh()
  const id = roster.value?.nextId
  if (id) editing.value = { member: { id, roles: ['reviewer'] }, isNew: true, remote }
}

// The palette, and Packets while it is empty, lead here with `?add=remote` or `?add=local`.
watch(
  () => route.query.add,
  async (asked) => {
    if (!asked) return
    await router.replace({ query: {} })
    await add(asked === 'remote')
  },
  { immediate: true },
)

async function added(id: string) {
  if (!editing.value?.remote) return
  await router.push('/packets')
  await usePackets().invite.run(id)
}
</script>

<template>
  <ScreenFrame :title="t(common.team)">
    <template #beside>
      <TeamTabs />
    </template>
    <template
      v-if="!assigning && roster.value && usePackets().overview?.side !== 'member'"
      #actions
    >
      <UiButton :icon="UserPlus" @click="add(false)">{{ t(team.add) }}</UiButton>
      <UiButton variant="primary" :icon="MailPlus" @click="add(true)">{{
        t(common.invite)
      }}</UiButton>
    </template>
    <template v-if="roster.value">
      <AssignPanel v-if="assigning" :members="roster.value.members" />
      <template v-else>
        <MemberTable
          :members="roster.value.members"
          @edit="editing = { member: $event, isNew: false }"
        />
        <p class="small muted">{{ t(teamHelp.about) }}</p>
      </template>
    </template>
    <MemberDialog v-if="editing" v-bind="editing" @added="added" @close="editing = undefined" />
  </ScreenFrame>
</template>
