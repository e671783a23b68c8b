<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { reactive } from 'vue'
import { message } from '#core/lib/text/message'
import { host } from '#app/data/host/client'
import PathField from '#app/shell/PathField.vue'
import { common } from '#app/ui/common.phrases'
import { language, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { website } from '../published.phrases'

const name = useLocalStorage('osmark.site-name', '')
const paths = reactive<{ releases?: string; logo?: string; out?: string }>({})

async function build() {
  const { releases = '', logo, out = '' } = paths
  const path = await host.models.buildSite(releases, out, {
    name: name.value.trim(),
    logo,
    language: language.value,
  })
  notify(message(common.writtenTo, { path }))
}
</script>

<template>
  <UiDialog
    :title="t(website.title)"
    :confirm="t(website.build)"
    :work="build"
    :disabled="!paths.releases || !paths.out"
    :width="620"
  >
    <p class="muted">{{ t(website.about) }}</p>
    <TextField v-model="name" :label="t(website.name)" />
    <PathField v-model="paths.logo" kind="file" :label="t(website.logo)" />
    <PathField v-model="paths.releases" :label="t(website.releases)" />
    <PathField v-model="paths.out" :label="t(website.out)" :hint="t(website.outHint)" />
  </UiDialog>
</template>
