<script setup lang="ts">
import { Send } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { packets } from './packets.phrases'
import { usePackets } from './store'

const { peers } = defineProps<{ peers: string[] }>()

const store = usePackets()
const router = useRouter()

async function save() {
  await router.push('/packets')
  await store.save.run(peers)
}
</script>

<template>
  <UiButton :icon="Send" @click="save">{{ t(packets.sendAndReceive) }}</UiButton>
</template>
