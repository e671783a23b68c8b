<script setup lang="ts">
import { ref } from 'vue'
import { message } from '#core/lib/text/message'
import { host } from '#app/data/host/client'
import NewPassphrase from '#app/features/workspace/NewPassphrase.vue'
import PathField from '#app/shell/PathField.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { releaseTerms } from '../help.phrases'
import { keeping } from '../published.phrases'
import { releases } from '../releases.phrases'

defineProps<{ test: boolean }>()
const emit = defineEmits<{ made: [passphrase: string] }>()

const passphrase = ref('')
const folder = ref<string>()
async function make() {
  if (!folder.value) return
  const path = await host.releases.makeKey(passphrase.value, folder.value)
  notify(message(common.writtenTo, { path }))
  emit('made', passphrase.value)
}
</script>

<template>
  <UiDialog :title="t(keeping.make)" :confirm="t(keeping.make)" :disabled="!folder" :work="make">
    <p class="muted">{{ t(releaseTerms.key.meaning) }}</p>
    <NewPassphrase v-if="!test" v-model="passphrase" :label="t(releases.passphrase)" />
    <PathField v-model="folder" :label="t(keeping.copyFolder)" :hint="t(keeping.copyHint)" />
  </UiDialog>
</template>
