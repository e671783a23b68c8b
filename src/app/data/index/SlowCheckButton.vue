<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { slowCheck } from './slow-check.phrases'
import { useSlowCheck } from './use-slow-check'

const check = useSlowCheck()
</script>

<template>
  <div v-if="!check.isDue" class="row">
    <UiButton variant="primary" :icon="ListChecks" @click="check.ask">{{
      t(slowCheck.start)
    }}</UiButton>
    <span class="muted">{{ t(slowCheck.hint) }}</span>
  </div>
</template>
