<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { adoption as phrases } from '../published.phrases'

const emit = defineEmits<{ adopted: [] }>()

const { version } = useIndex()
const where = ref('')
async function adopt() {
  await host.releases.adopt(version, where.value)
  emit('adopted')
}
</script>

<template>
  <UiDialog :title="t(phrases.title, { version })" :confirm="t(phrases.confirm)" :work="adopt">
    <p>{{ t(phrases.text, { version }) }}</p>
    <TextField v-model="where" :label="t(phrases.where)" :hint="t(phrases.whereHint)" required />
  </UiDialog>
</template>
