<script setup lang="ts">
import type { Message } from '#core/text/message'
import { t } from '#app/language'
import CopyDetails from './CopyDetails.vue'
import UiNotice from './UiNotice.vue'

defineProps<{ error?: Message }>()
</script>

<template>
  <UiNotice v-if="error" tone="fail" role="alert">{{ t(error) }} <CopyDetails :error /></UiNotice>
</template>
