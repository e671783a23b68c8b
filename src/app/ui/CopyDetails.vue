<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { computed } from 'vue'
import { hostPhrases } from '#core/journal/workspace.phrases'
import type { Message } from '#core/lib/text/message'
import { common } from './common.phrases'
import { t } from './language'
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
