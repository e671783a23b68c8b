<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useTabKeys } from '#app/shell/tab-keys'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiTabs from '#app/ui/UiTabs.vue'
import { packets } from './packets.phrases'
import { usePackets } from './store'

const [route, router, store] = [useRoute(), useRouter(), usePackets()]

// A remote member of the committee has their packets in the rail.
const options = computed(() => [
  { value: '/team', label: t(common.members) },
  { value: '/team/assign', label: t(common.assignments) },
  ...(store.overview?.side === 'member' ? [] : [{ value: '/packets', label: t(packets.name) }]),
])
useTabKeys(
  () => options.value,
  ({ value }) => router.push(value),
)
</script>

<template>
  <UiTabs
    :model-value="route.path"
    :label="t(common.team)"
    :options
    @update:model-value="router.push"
  />
</template>
