<script setup lang="ts" generic="Tab extends string">
import { useRoute, useRouter } from 'vue-router'
import { t } from '#app/ui/language'
import UiTabs from '#app/ui/UiTabs.vue'
import { screenAt } from './screens'
import { useTabKeys } from './tab-keys'

// A screen's main tabs. Each has an address under the screen's own, and Alt and a digit go to it.
const { tabs } = defineProps<{
  /** Absent means the screen's name. */
  label?: string
  tabs: readonly Tab[]
  nameOf: (tab: Tab) => string
  current: Tab
}>()

const router = useRouter()
const screen = screenAt(useRoute().path)
const path = screen?.routes[0].path ?? '/'
const go = (tab: Tab) => router.push(tab ? `${path}/${tab}` : path)
useTabKeys(() => tabs, go)
</script>

<template>
  <UiTabs
    :model-value="current"
    :label="label ?? (screen && t(screen.name)) ?? ''"
    :options="tabs.map((value) => ({ value, label: nameOf(value) }))"
    @update:model-value="go"
  />
</template>
