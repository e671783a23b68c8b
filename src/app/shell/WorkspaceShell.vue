<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { computed, onMounted, watch, watchEffect } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { hasRole } from '#core/team/members'
import { useIndex } from '#app/index/store'
import { t } from '#app/language'
import { shell } from '#app/locales/shell'
import { preload, prepack } from '#app/preload'
import { screenAt, screensFor } from '#app/screens'
import UiButton from '#app/ui/UiButton.vue'
import { useWorkspace } from '#app/workspace/store'
import AppRail from './AppRail.vue'
import { focusScreen, isFocusAstray } from '#app/ui/focus'

const workspace = useWorkspace()
const route = useRoute()
const router = useRouter()

const shown = computed(() =>
  screensFor(workspace.member).find((screen) => screen === screenAt(route.path)),
)
watchEffect(() => shown.value ?? router.replace('/'))
useTitle(() => (shown.value ? `${t(shown.value.name)} · Osmark` : undefined))

const settleFocus = () => isFocusAstray() && focusScreen()
onMounted(settleFocus)
const index = useIndex()
onMounted(async () => {
  await preload(screensFor(workspace.member))
  if (workspace.member && hasRole(workspace.member, 'committee')) await prepack(index.sheet.cases)
})
watch(() => route.path, settleFocus, { flush: 'post' })
</script>

<template>
  <div class="shell">
    <UiButton class="skip" variant="primary" @click="focusScreen">{{ t(shell.skip) }}</UiButton>
    <AppRail />
    <main tabindex="-1"><RouterView v-if="shown" /></main>
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  flex: 1;
  min-height: 0;
}
main {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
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
