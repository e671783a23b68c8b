<script setup lang="ts">
import { reactive, ref, watch } from 'vue'
import type { LockedWorkspace } from '#host/contract/workspace'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { shell } from '#app/shell/shell.phrases'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import NewPassphrase from '../NewPassphrase.vue'
import RestoreOffer from '../safekeeping/RestoreOffer.vue'
import { access } from '../safekeeping/safekeeping.phrases'
import { welcome } from '../welcome.phrases'

const { cover } = defineProps<{ cover: LockedWorkspace }>()

const workspace = useWorkspace()
const recovering = ref(false)
const form = reactive({ member: '', passphrase: '', recoveryKey: '' })
// The members are not known while the folder is away.
watch(
  () => cover.members,
  (members) => {
    const last = members.find(({ id }) => id === cover.lastMember) ?? members[0]
    form.member ||= cover.idleMember ?? last?.id ?? ''
  },
  { immediate: true },
)

const unlock = useAction(() =>
  workspace.change(() =>
    recovering.value
      ? host.workspace.recover(form.member, form.recoveryKey, form.passphrase)
      : host.workspace.unlock(form.member, form.passphrase),
  ),
)

function toggleRecovery() {
  recovering.value = !recovering.value
  form.passphrase = ''
  unlock.error = undefined
}
</script>

<template>
  <form class="card roomy stack" autocomplete="off" @submit.prevent="unlock.run()">
    <div>
      <h1>{{ cover.unprotected ? t(shell.example) : cover.name }}</h1>
      <p v-if="!cover.unprotected" class="small muted prose">{{ cover.folder }}</p>
    </div>
    <UiNotice v-if="cover.trouble" tone="conditional" role="alert">
      {{ t(cover.trouble) }}
    </UiNotice>
    <UiNotice v-else-if="cover.idleMember && !recovering" role="status">{{
      t(access.lockedIdle)
    }}</UiNotice>
    <RestoreOffer v-if="cover.restorable" :is-backup="cover.isBackup" />
    <UiButton v-if="cover.trouble" @click="workspace.refresh()">{{ t(common.tryAgain) }}</UiButton>
    <template v-else>
      <UiField v-slot="control" :label="t(common.member)">
        <select
          v-if="cover.members.length"
          v-model="form.member"
          v-focus="cover.unprotected"
          v-bind="control"
        >
          <option v-for="{ id, name } in cover.members" :key="id" :value="id">
            {{ name ? `${name} (${id})` : id }}
          </option>
        </select>
        <input v-else v-model="form.member" v-bind="control" required />
      </UiField>
      <template v-if="recovering">
        <p class="small muted">{{ t(access.noKey) }}</p>
        <TextField
          v-model="form.recoveryKey"
          v-focus
          :label="t(welcome.recoveryKey)"
          required
          :lines="1"
        />
        <NewPassphrase v-model="form.passphrase" :label="t(welcome.newPassphrase)" />
      </template>
      <TextField
        v-else-if="!cover.unprotected"
        v-model="form.passphrase"
        v-focus="!cover.isBackup"
        :label="t(welcome.passphrase)"
        type="password"
        required
      />
      <ErrorNotice :error="unlock.error" />
      <UiButton
        type="submit"
        :variant="cover.isBackup ? 'normal' : 'primary'"
        :busy="unlock.busy"
        >{{ t(cover.unprotected ? welcome.enter : welcome.unlock) }}</UiButton
      >
    </template>
    <div class="row spread">
      <UiButton small variant="quiet" @click="workspace.close()">{{
        t(welcome.otherWorkspace)
      }}</UiButton>
      <UiButton
        v-if="!cover.unprotected && !cover.trouble"
        small
        variant="quiet"
        @click="toggleRecovery"
        >{{ t(recovering ? welcome.remembered : welcome.forgot) }}</UiButton
      >
    </div>
  </form>
</template>

<style scoped>
form {
  max-width: 460px;
  margin: auto;
}
</style>
