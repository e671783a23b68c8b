<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useCommands } from '#app/shell/guidance'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useEditor } from '../editor/use-editor'
import { ideal as phrases } from '../paper.phrases'

const IdealDialog = defineAsyncComponent(() => import('./IdealDialog.vue'))

const { key } = useEditor()
const saved = useLatest(() => host.authoring.ideal(key))
const isOpen = ref(false)
useCommands(() => [{ name: phrases.write, run: () => (isOpen.value = true) }])
</script>

<template>
  <section class="row spread" :aria-label="t(phrases.title)">
    <div>
      <h3>{{ t(phrases.title) }}</h3>
      <p class="small muted">{{ t(saved.value ? phrases[saved.value.status] : phrases.none) }}</p>
    </div>
    <UiButton small :icon="Pencil" @click="isOpen = true">{{
      t(saved.value ? phrases.open : phrases.write)
    }}</UiButton>
    <IdealDialog v-if="isOpen" :saved="saved.value" @close="isOpen = false" />
  </section>
</template>
