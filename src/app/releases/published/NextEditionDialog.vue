<script setup lang="ts">
import { ref } from 'vue'
import { bumped } from '#core/release/version'
import { message } from '#core/text/message'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { preparing } from '#app/locales/releases'
import { history } from '#app/locales/releases-after'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'

const { from } = defineProps<{ from: string }>()
const emit = defineEmits<{ close: [] }>()

const version = ref(bumped(from, 'minor'))
const withWork = ref(true)
const start = useAction(async () => {
  await host.releases.startNextEdition(from, version.value, withWork.value)
  notify(message(history.started, { version: version.value }))
  emit('close')
})
</script>

<template>
  <UiDialog :title="t(history.next)" @close="emit('close')" @submit="start.run()">
    <p>{{ t(history.nextText, { version: from }) }}</p>
    <UiField v-slot="control" :label="t(preparing.version)" :hint="t(history.nextHint)">
      <input v-model.trim="version" v-bind="control" required />
    </UiField>
    <label class="choice"
      ><input v-model="withWork" type="checkbox" />{{ t(history.withWork) }}</label
    >
    <ErrorNotice :error="start.error" />
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton type="submit" variant="primary" :busy="start.busy">{{ t(history.start) }}</UiButton>
    </template>
  </UiDialog>
</template>
