<script setup lang="ts">
import { Laptop } from '@lucide/vue'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { packets } from './packets.phrases'
import { usePackets } from './store'

const workspace = useWorkspace()
const store = usePackets()
</script>

<template>
  <!-- The example has no passphrase, so a copy of it would protect nothing. -->
  <section v-if="!workspace.open?.unprotected" class="card stack tight">
    <h2>{{ t(packets.move) }}</h2>
    <p class="muted">{{ t(packets.moveText) }}</p>
    <div>
      <UiButton :icon="Laptop" :action="store.copyWorkspace">{{ t(packets.copy) }}</UiButton>
    </div>
  </section>
</template>
