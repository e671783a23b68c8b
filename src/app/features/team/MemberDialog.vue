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
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import ConflictFields from './ConflictFields.vue'
import { allFamilies } from './families'
import { assigning, team } from './team.phrases'

const { member, isNew, remote } = defineProps<{
  member: Member
  isNew: boolean
  remote?: boolean
}>()
const emit = defineEmits<{ close: []; added: [id: string] }>()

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
const roles = ROLES.filter((role) => !remote || role !== 'committee')

const save = useAction(async () => {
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
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="isNew ? t(remote ? common.invite : team.add) : t(team.edit, { id: member.id })"
    :confirm="t(remote ? packets.saveInvitation : isNew ? common.add : common.save)"
    :action="save"
    :width="600"
    @close="emit('close')"
  >
    <p v-if="remote" class="muted">{{ t(team.inviteText) }}</p>
    <div class="columns">
      <UiField v-slot="control" :label="t(team.memberName)"
        ><input v-model="form.name" v-bind="control" :required="isNew"
      /></UiField>
      <UiField v-slot="control" :label="t(team.id)" :hint="t(team.idHint)"
        ><input v-model="form.id" v-bind="control" :disabled="!isNew" required
      /></UiField>
    </div>
    <fieldset>
      <legend>{{ t(team.roles) }}</legend>
      <label v-for="role in roles" :key="role" class="choice">
        <input v-model="form.roles" type="checkbox" :value="role" />
        <span
          >{{ t(rolePhrases[role]) }}<span class="muted">: {{ t(team[role]) }}</span></span
        >
      </label>
    </fieldset>
    <fieldset>
      <legend>{{ t(team.families) }}</legend>
      <div class="columns families">
        <label v-for="{ key, name } in families" :key class="choice"
          ><input v-model="form.families" type="checkbox" :value="key" />{{ t(name) }}</label
        >
      </div>
    </fieldset>
    <ConflictFields v-model:makers="form.makers" v-model:cases="form.cases" />

    <template v-if="needsPassphrase">
      <p class="muted">{{ t(team.handOver) }}</p>
      <NewPassphrase v-model="passphrase" :label="t(team.theirPassphrase)" />
    </template>
    <label v-if="!isNew && member.id !== workspace.member?.id" class="choice leaving"
      ><input v-model="form.removed" type="checkbox" />{{ t(team.remove) }}</label
    >
  </UiDialog>
</template>

<style scoped>
.families {
  gap: 0;
}
.leaving {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
