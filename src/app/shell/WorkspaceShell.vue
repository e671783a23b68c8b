<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { computed, onMounted, ref, watch, watchEffect } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { connection } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { focusScreen, isFocusAstray } from '#app/ui/focus'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import AppRail from './AppRail.vue'
import { preload } from './preload'
import { screenAt, screensFor } from './screens'
import { shell } from './shell.phrases'
import { useSoughtText } from './use-sought-text'

const workspace = useWorkspace()
const index = useIndex()
const route = useRoute()
const router = useRouter()

const shown = computed(() =>
  screensFor(workspace.member).find((screen) => screen === screenAt(route.path)),
)
watchEffect(() => shown.value ?? router.replace('/'))
useTitle(() => (shown.value ? `${t(shown.value.name)} · Osmark` : undefined))

const drawing = ref(0)
watch(
  () => index.version,
  () => route.path === shown.value?.spansEditions || drawing.value++,
)

const settleFocus = () => isFocusAstray() && focusScreen()
onMounted(settleFocus)
const { seat } = connection
onMounted(() => preload(screensFor(workspace.member), () => seat === connection.seat))
watch(() => route.path, settleFocus, { flush: 'post' })
useSoughtText()
</script>

<template>
  <div class="shell">
    <UiButton class="skip" variant="primary" @click="focusScreen">{{ t(shell.skip) }}</UiButton>
    <AppRail />
    <main class="filling" tabindex="-1"><RouterView v-if="shown" :key="drawing" /></main>
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  flex: 1;
  min-height: 0;
}
main {
  outline: none;
}
.skip {
  position: fixed;
  z-index: 100;
  top: var(--space-2);
  left: var(--space-2);
}
.skip:not(:focus) {
  clip-path: inset(50%);
}
</style>
