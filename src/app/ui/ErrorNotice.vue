<script setup lang="ts">
import type { Message } from '#core/lib/text/message'
import CopyDetails from './CopyDetails.vue'
import { t } from './language'
import UiNotice from './UiNotice.vue'

defineProps<{ error?: Message }>()
</script>

<template>
  <UiNotice v-if="error" tone="fail" role="alert">{{ t(error) }} <CopyDetails :error /></UiNotice>
</template>
