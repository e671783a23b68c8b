<script setup lang="ts">
import { X } from '@lucide/vue'
import { common } from '#app/ui/common.phrases'
import CopyDetails from '#app/ui/CopyDetails.vue'
import { jobPlaces } from '#app/ui/dialogs'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { toastFloor, toasts, type Toast } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import JobProgress from './JobProgress.vue'

const placeOf = ({ place }: Toast) => (place && jobPlaces.has(place) ? place : undefined)

function act(toast: Toast) {
  toasts.delete(toast)
  return toast.action?.run()
}
</script>

<template>
  <div class="toasts stack tight" aria-live="polite" :style="{ marginBottom: `${toastFloor}px` }">
    <Teleport
      v-for="(toast, at) in toasts"
      :key="`${at} ${!!placeOf(toast)}`"
      :to="placeOf(toast)"
      :disabled="!placeOf(toast)"
    >
      <UiNotice :tone="toast.tone" :class="{ floating: !placeOf(toast) }">
        {{ t(toast.text) }} <CopyDetails :error="toast.text" />
        <template #actions>
          <UiButton v-if="toast.action" small @click="act(toast)">{{
            t(toast.action.label)
          }}</UiButton>
          <IconButton :icon="X" :label="t(common.close)" @click="toasts.delete(toast)" />
        </template>
      </UiNotice>
    </Teleport>
    <JobProgress />
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 100;
  bottom: var(--space-3);
  left: calc(var(--rail) + var(--space-4));
  width: min(420px, 100vw - var(--rail) - 32px);
  max-height: 70vh;
}
</style>
