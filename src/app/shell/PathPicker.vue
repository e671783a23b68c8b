<script setup lang="ts">
import { CornerLeftUp, File, Folder, FolderPlus } from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import type { FolderListing, PathRequest } from '#host/contract/paths'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import { picker } from './shell.phrases'

const { request } = defineProps<{ request: PathRequest }>()
const emit = defineEmits<{ answer: [path?: string] }>()

const lastFolder = useSessionStorage('osmark.lastFolder', '')
const typed = ref('')
const listing = shallowRef<FolderListing>()

const isWanted = (name: string) =>
  request.kind === 'file' &&
  (request.extensions?.some((ending) => name.toLowerCase().endsWith(`.${ending}`)) ?? true)
const entries = computed(
  () => listing.value?.entries.filter(({ name, isFolder }) => isFolder || isWanted(name)) ?? [],
)

const browse = useAction(async (folder?: string) => {
  const before = typed.value
  choose.error = undefined
  listing.value = await host.paths.list(folder)
  lastFolder.value = listing.value.path
  if (typed.value === before) typed.value = listing.value.path
})
const choose = useAction(async (path: string = typed.value) =>
  emit('answer', await host.paths.pick(path, request.kind)),
)
const newName = ref<string>()
const make = useAction(async () => {
  if (!listing.value || !newName.value?.trim()) return
  await browse.run(await host.paths.makeFolder(listing.value.path, newName.value))
  newName.value = undefined
})

void browse.run(lastFolder.value).then(() => (listing.value ? undefined : browse.run()))
</script>

<template>
  <UiDialog
    :title="request.title"
    :width="600"
    :confirm="t(picker[request.kind])"
    :action="choose"
    @close="emit('answer')"
  >
    <UiField v-slot="control" :label="t(picker.path)" :hint="t(picker.hint)">
      <div class="row unbroken">
        <input v-model="typed" v-bind="control" required autofocus />
        <UiButton
          :icon="CornerLeftUp"
          :label="t(picker.up)"
          :disabled="!listing?.parent"
          @click="browse.run(listing?.parent)"
        />
        <UiButton v-if="request.kind === 'folder'" :icon="FolderPlus" @click="newName = ''">{{
          t(picker.newFolder)
        }}</UiButton>
      </div>
    </UiField>
    <UiField v-if="newName !== undefined" v-slot="control" :label="t(picker.folderName)">
      <div class="row unbroken">
        <input v-model="newName" v-focus v-bind="control" @keydown.enter.prevent="make.run()" />
        <UiButton :action="make">{{ t(picker.make) }}</UiButton>
      </div>
    </UiField>
    <ul class="plain-list framed entries">
      <li v-for="{ name, path, isFolder } in entries" :key="path">
        <button
          type="button"
          class="text-button menu-item"
          @click="isFolder ? browse.run(path) : choose.run(path)"
        >
          <component :is="isFolder ? Folder : File" class="text-accent" />{{ name }}
        </button>
      </li>
      <li v-if="listing && !entries.length" class="none muted">{{ t(picker.empty) }}</li>
    </ul>
    <ErrorNotice :error="browse.error ?? make.error" />
  </UiDialog>
</template>

<style scoped>
.entries {
  height: clamp(104px, 100vh - 270px, 260px);
}
.none {
  padding: 6px var(--space-3);
}
</style>
