<script setup lang="ts">
import { reactive } from 'vue'
import type { NetworkForm, NetworkView } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import PathField from '#app/shell/PathField.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { network as phrases } from './network.phrases'

const { held } = defineProps<{ held: NetworkView }>()

const form = reactive<NetworkForm>({
  proxy: held.proxy,
  user: held.user,
  password: '',
  certificateFile: '',
  keepsCertificates: true,
})
const save = () => host.judges.saveNetwork({ ...form })
</script>

<template>
  <UiDialog :title="t(phrases.title)" :width="680" :confirm="t(common.save)" :work="save">
    <p class="muted">{{ t(phrases.text) }}</p>
    <TextField
      v-model="form.proxy"
      :label="t(phrases.proxy)"
      :hint="t(phrases.proxyHint)"
      spellcheck="false"
    />
    <div v-if="form.proxy" class="columns">
      <TextField
        v-model="form.user"
        :label="t(phrases.user)"
        :hint="t(phrases.userHint)"
        autocomplete="off"
      />
      <TextField
        v-model="form.password"
        :label="t(phrases.password)"
        :hint="t(held.hasPassword ? phrases.passwordHeld : phrases.passwordHint)"
        type="password"
        autocomplete="off"
      />
    </div>
    <PathField
      v-model="form.certificateFile"
      kind="file"
      :label="t(phrases.certificate)"
      :hint="t(phrases.certificateHint)"
    />
    <UiChoice
      v-if="held.trusted.length && !form.certificateFile"
      v-model="form.keepsCertificates"
      :label="t(phrases.keep, { names: held.trusted.join(', ') })"
    />
  </UiDialog>
</template>
