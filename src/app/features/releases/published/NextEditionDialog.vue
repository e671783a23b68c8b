<script setup lang="ts">
import { ref } from 'vue'
import { message } from '#core/lib/text/message'
import { bumped } from '#core/model/version'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiChoice from '#app/ui/UiChoice.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { history } from '../published.phrases'
import { preparing } from '../releases.phrases'

const { from } = defineProps<{ from: string }>()

const version = ref(bumped(from, 'minor'))
const index = useIndex()
const withWork = ref(true)
async function start() {
  await host.releases.startNextEdition(from, version.value, withWork.value)
  notify(message(history.started, { version: version.value }))
  await index.sync()
  index.choose(version.value)
}
</script>

<template>
  <UiDialog :title="t(history.next)" :confirm="t(history.start)" :work="start">
    <p>{{ t(history.nextText, { version: from }) }}</p>
    <TextField
      v-model.trim="version"
      :label="t(preparing.version)"
      :hint="t(history.nextHint)"
      required
    />
    <UiChoice v-model="withWork" :label="t(history.withWork)" />
  </UiDialog>
</template>
