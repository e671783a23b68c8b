<script setup lang="ts">
import { Network } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { NetworkView } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { network as phrases } from './network.phrases'
import NetworkDialog from './NetworkDialog.vue'

const held = shallowRef<NetworkView>()
const open = useAction(async () => (held.value = await host.judges.network()))
</script>

<template>
  <UiButton :icon="Network" :action="open">{{ t(phrases.open) }}</UiButton>
  <NetworkDialog v-if="held" :held @close="held = undefined" />
</template>
