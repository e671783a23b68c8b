<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { message } from '#core/lib/text/message'
import { ROLES, type Member } from '#core/model/member.schema'
import { rolePhrases } from '#core/model/team.phrases'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { packets } from '#app/features/packets/packets.phrases'
import NewPassphrase from '#app/features/workspace/NewPassphrase.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import ConflictFields from './ConflictFields.vue'
import { allFamilies } from './families'
import { assigning, team } from './team.phrases'

const { member, isNew, remote } = defineProps<{
  member: Member
  isNew: boolean
  remote?: boolean
}>()
const emit = defineEmits<{ added: [id: string] }>()

const workspace = useWorkspace()
const families = allFamilies()
const form = reactive({
  id: member.id,
  name: member.name ?? '',
  roles: [...member.roles],
  families: member.families ?? families.map(({ key }) => key),
  makers: member.conflicts?.makers ?? [],
  cases: member.conflicts?.cases ?? [],
  removed: member.removed ?? false,
})
const passphrase = ref('')
const needsPassphrase = computed(() => isNew && !remote && !workspace.open?.unprotected)

async function save() {
  const edited: Member = {
    id: form.id.trim().toUpperCase(),
    name: form.name.trim(),
    roles: ROLES.filter((role) => form.roles.includes(role)),
    families: form.families.length === families.length ? undefined : form.families,
    conflicts:
      form.makers.length || form.cases.length
        ? { makers: form.makers, cases: form.cases }
        : undefined,
    removed: form.removed || undefined,
  }
  await workspace.change(async () => {
    if (isNew) return host.members.add(edited, remote ? undefined : passphrase.value)
    const count = await host.members.update(edited)
    if (count) notify(message(assigning.withdrawn, { count, id: edited.id }))
  })
  if (isNew) emit('added', edited.id)
}
</script>

<template>
  <UiDialog
    :title="isNew ? t(remote ? common.invite : team.add) : t(team.edit, { id: member.id })"
    :confirm="t(remote ? packets.saveInvitation : isNew ? common.add : common.save)"
    :work="save"
    :width="600"
  >
    <p v-if="remote" class="muted">{{ t(team.inviteText) }}</p>
    <div class="columns">
      <TextField v-model="form.name" :label="t(team.memberName)" :required="isNew" />
      <TextField
        v-model="form.id"
        :label="t(team.id)"
        :hint="t(team.idHint)"
        :disabled="!isNew"
        required
      />
    </div>
    <fieldset>
      <legend>{{ t(team.roles) }}</legend>
      <UiChoice v-for="role in ROLES" :key="role" v-model="form.roles" :value="role">
        <span
          >{{ t(rolePhrases[role]) }}<span class="muted">: {{ t(team[role]) }}</span></span
        >
      </UiChoice>
    </fieldset>
    <fieldset>
      <legend>{{ t(team.families) }}</legend>
      <div class="columns families">
        <UiChoice
          v-for="{ key, name } in families"
          :key
          v-model="form.families"
          :value="key"
          :label="t(name)"
        />
      </div>
    </fieldset>
    <ConflictFields v-model:makers="form.makers" v-model:cases="form.cases" />

    <template v-if="needsPassphrase">
      <p class="muted">{{ t(team.handOver) }}</p>
      <NewPassphrase v-model="passphrase" :label="t(team.theirPassphrase)" />
    </template>
    <div v-if="!isNew && member.id !== workspace.member?.id" class="ruled">
      <UiChoice v-model="form.removed" :label="t(team.remove)" />
    </div>
  </UiDialog>
</template>

<style scoped>
.families {
  gap: 0;
}
</style>
