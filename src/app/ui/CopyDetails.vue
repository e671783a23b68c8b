<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { computed } from 'vue'
import { hostPhrases } from '#core/locales/workspace'
import type { Message } from '#core/text/message'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import UiButton from './UiButton.vue'

// A failure that nobody foresaw has a programmer's words behind it. They are copied, never shown.
const { error } = defineProps<{ error: Message }>()

const detail = computed(() => error.code === hostPhrases.unexpected.code && error.params?.detail)
const { copy, copied } = useClipboard({ legacy: true })
</script>

<template>
  <UiButton v-if="detail" small :icon="copied ? Check : Copy" @click="copy(String(detail))">{{
    t(common.copyDetails)
  }}</UiButton>
</template>
