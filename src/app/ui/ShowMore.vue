<script setup lang="ts">
import { common } from './common.phrases'
import { t } from './language'
import UiButton from './UiButton.vue'

// Goes under a list that `useShown` cut short.
defineProps<{ rest: { count: number; show(): unknown } }>()
</script>

<template>
  <div v-if="rest.count">
    <UiButton small @click="rest.show()">{{ t(common.showMore, { count: rest.count }) }}</UiButton>
  </div>
</template>
