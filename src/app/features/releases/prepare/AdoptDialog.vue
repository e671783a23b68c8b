<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { adoption as phrases } from '../published.phrases'

const emit = defineEmits<{ close: []; adopted: [] }>()

const { version } = useIndex()
const where = ref('')
const adopt = useAction(async () => {
  await host.releases.adopt(version, where.value)
  emit('adopted')
})
</script>

<template>
  <UiDialog
    :title="t(phrases.title, { version })"
    :confirm="t(phrases.confirm)"
    :action="adopt"
    @close="emit('close')"
  >
    <p>{{ t(phrases.text, { version }) }}</p>
    <UiField v-slot="control" :label="t(phrases.where)" :hint="t(phrases.whereHint)">
      <input v-model="where" v-bind="control" required />
    </UiField>
  </UiDialog>
</template>
