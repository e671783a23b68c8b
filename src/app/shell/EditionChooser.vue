<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { bumped } from '#core/model/version'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { editionPhrases as phrases } from './edition.phrases'
import { screenAt } from './screens'

const [index, workspace, route, router] = [useIndex(), useWorkspace(), useRoute(), useRouter()]
const versions = computed(() => index.editions.map(({ version }) => version))
const mayStart = computed(() => workspace.can('committee') && versions.value.length > 0)
const name = ref<string>()

async function choose(version: string) {
  // A case or a response on screen belongs to the edition that is being left.
  if (route.params.caseKey || route.path.endsWith('/desk'))
    await router.push(screenAt(route.path)?.routes[0].path ?? '/')
  index.choose(version)
}

function picked({ target }: Event) {
  const select = target as HTMLSelectElement
  if (select.value) return choose(select.value)
  select.value = index.version
  name.value = bumped(versions.value.at(-1) ?? '', 'minor')
}

async function start() {
  const version = name.value ?? ''
  await host.packs.startEdition(version)
  await index.sync()
  name.value = undefined
  await choose(version)
}
</script>

<template>
  <select
    v-if="versions.length > 1 || mayStart"
    :value="index.version"
    :aria-label="t(phrases.name)"
    :title="t(phrases.name)"
    @change="picked"
  >
    <option v-for="version in versions" :key="version">{{ version }}</option>
    <option v-if="mayStart" value="">{{ t(phrases.startOption) }}</option>
  </select>
  <UiDialog
    v-if="name !== undefined"
    :title="t(phrases.start)"
    :confirm="t(phrases.confirm)"
    :work="start"
    @close="name = undefined"
  >
    <p>{{ t(phrases.startText) }}</p>
    <TextField v-model.trim="name" :label="t(phrases.version)" required />
  </UiDialog>
</template>

<style scoped>
select {
  flex: none;
  width: auto;
  min-height: 26px;
  margin: 0 var(--space-1) var(--space-1);
  padding: 2px 0 2px 6px;
  font-size: var(--size-small);
  font-weight: 600;
}
@media (width < 900px) {
  select {
    margin-inline: 0;
    padding-inline: 0;
    appearance: none;
    background-image: none;
    text-align: center;
  }
}
</style>
