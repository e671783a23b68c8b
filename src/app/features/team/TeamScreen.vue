<script setup lang="ts">
import { MailPlus, UserPlus } from '@lucide/vue'
import { onMounted, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Member } from '#core/model/member.schema'
import { useTeam } from '#app/data/team'
import { usePackets } from '#app/features/packets/store'
import { useHelp } from '#app/shell/guidance'
import ScreenTabs from '#app/shell/ScreenTabs.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { terms } from '#app/ui/terms.phrases'
import UiButton from '#app/ui/UiButton.vue'
import AssignPanel from './AssignPanel.vue'
import { teamHelp, teamTerms } from './help.phrases'
import MemberDialog from './MemberDialog.vue'
import MemberTable from './MemberTable.vue'
import { assigning as assignments, team } from './team.phrases'

const { assigning } = defineProps<{ assigning?: boolean }>()

const route = useRoute()
const router = useRouter()
const store = useTeam()
const editing = shallowRef<{ member: Member; isNew: boolean; remote?: boolean }>()

onMounted(store.load)
useHelp(() =>
  assigning
    ? {
        about: teamHelp.assigning,
        terms: [terms.blind, teamTerms.calibration, teamTerms.arbitration],
      }
    : undefined,
)

function add(remote: boolean) {
  if (store.team)
    editing.value = { member: { id: store.team.nextId, roles: ['reviewer'] }, isNew: true, remote }
}

// The palette, and Packets while it is empty, lead here with `?add=remote` or `?add=local`.
watch(
  () => store.team && route.query.add,
  async (asked) => {
    if (!asked) return
    await Promise.all([store.load(), router.replace({ query: {} })])
    add(asked === 'remote')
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
  <ScreenFrame :title="t(team.name)">
    <template #beside>
      <ScreenTabs
        path="/team"
        :label="t(team.name)"
        :tabs="['', 'assign']"
        :name-of="(tab) => t(tab ? assignments.name : common.members)"
        :current="assigning ? 'assign' : ''"
      />
    </template>
    <template v-if="!assigning && store.team" #actions>
      <UiButton :icon="UserPlus" @click="add(false)">{{ t(team.add) }}</UiButton>
      <UiButton variant="primary" :icon="MailPlus" @click="add(true)">{{
        t(common.invite)
      }}</UiButton>
    </template>
    <template v-if="store.team">
      <AssignPanel v-if="assigning" :members="store.team.members" />
      <template v-else>
        <MemberTable
          :members="store.team.members"
          @edit="editing = { member: $event, isNew: false }"
        />
        <p class="small muted">{{ t(teamHelp.about) }}</p>
      </template>
    </template>
    <MemberDialog v-if="editing" v-bind="editing" @added="added" @close="editing = undefined" />
  </ScreenFrame>
</template>
