<script setup lang="ts" generic="Tab extends string">
import { useRouter } from 'vue-router'
import UiTabs from '#app/ui/UiTabs.vue'
import { useTabKeys } from './tab-keys'

// A screen's main tabs. Each has an address of its own under `path`, and Alt and a digit go to it.
const { path, tabs } = defineProps<{
  label: string
  path: string
  tabs: readonly Tab[]
  nameOf: (tab: Tab) => string
  current: Tab
}>()

const router = useRouter()
const go = (tab: Tab) => router.push(tab ? `${path}/${tab}` : path)
useTabKeys(() => tabs, go)
</script>

<template>
  <UiTabs
    :model-value="current"
    :label
    :options="tabs.map((value) => ({ value, label: nameOf(value) }))"
    @update:model-value="go"
  />
</template>
