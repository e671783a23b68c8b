<script setup lang="ts">
import { ref } from 'vue'
import { message } from '#core/lib/text/message'
import { bumped } from '#core/model/version'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { history } from '../published.phrases'
import { preparing } from '../releases.phrases'

const { from } = defineProps<{ from: string }>()
const emit = defineEmits<{ close: [] }>()

const version = ref(bumped(from, 'minor'))
const index = useIndex()
const withWork = ref(true)
const start = useAction(async () => {
  await host.releases.startNextEdition(from, version.value, withWork.value)
  notify(message(history.started, { version: version.value }))
  emit('close')
  await index.sync()
  index.choose(version.value)
})
</script>

<template>
  <UiDialog
    :title="t(history.next)"
    :confirm="t(history.start)"
    :action="start"
    @close="emit('close')"
  >
    <p>{{ t(history.nextText, { version: from }) }}</p>
    <UiField v-slot="control" :label="t(preparing.version)" :hint="t(history.nextHint)">
      <input v-model.trim="version" v-bind="control" required />
    </UiField>
    <label class="choice"
      ><input v-model="withWork" type="checkbox" />{{ t(history.withWork) }}</label
    >
  </UiDialog>
</template>
