<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useSave } from '#app/shell/use-save'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { releaseTerms } from '../help.phrases'
import { history } from '../published.phrases'

const { release, ids } = defineProps<{ release: string; ids: string[] }>()
const emit = defineEmits<{ close: [] }>()

const id = ref(ids[0] ?? '')
const save = useSave(history.prove, async (folder) => {
  const path = await host.releases.saveProof(release, id.value, folder)
  emit('close')
  return path
})
</script>

<template>
  <UiDialog
    :title="t(history.prove)"
    :confirm="t(history.saveProof)"
    :action="save"
    @close="emit('close')"
  >
    <p class="muted">{{ t(releaseTerms.proof.meaning) }}</p>
    <UiNotice tone="private">{{ t(history.proveText, { release }) }}</UiNotice>
    <SelectField v-model="id" :label="t(common.case)">
      <option v-for="one in ids" :key="one">{{ one }}</option>
    </SelectField>
  </UiDialog>
</template>
