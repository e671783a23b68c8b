<script setup lang="ts">
import type { Language } from '#core/lib/text/message'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { joining } from './packets.phrases'
import SpokenPhrase from './SpokenPhrase.vue'

defineProps<{ id: string; words: Record<Language, string[]> }>()
</script>

<template>
  <UiDialog :title="t(joining.callTitle, { id })" :width="720">
    <p tabindex="-1" autofocus>{{ t(joining.readText, { id }) }}</p>
    <SpokenPhrase :phrase="words" reads="all" />
  </UiDialog>
</template>
