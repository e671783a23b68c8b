<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { releases } from '#app/locales/releases'
import { history } from '#app/locales/releases-after'
import { releaseTerms } from '#app/locales/releases-help'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useSave } from '#app/ui/use-save'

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
    <UiField v-slot="control" :label="t(releases.case)">
      <select v-model="id" v-bind="control">
        <option v-for="one in ids" :key="one">{{ one }}</option>
      </select>
    </UiField>
  </UiDialog>
</template>
