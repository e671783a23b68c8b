<script setup lang="ts">
import type { Language } from '#core/lib/text/message'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { useArrivals } from './arrivals'
import { joining } from './packets.phrases'
import SpokenPhrase from './SpokenPhrase.vue'

const { id, phrase } = defineProps<{ id: string; phrase: Record<Language, string[]> }>()
const emit = defineEmits<{ close: []; differ: [] }>()

// Were the words to follow a card that arrives during the call, other words would be confirmed.
const shown = phrase
const confirm = useAction(async () => {
  await useArrivals().confirm(id, shown.en)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(joining.callTitle, { id })"
    :width="720"
    :action="confirm"
    @close="emit('close')"
  >
    <p tabindex="-1" autofocus>{{ t(joining.callText, { id }) }}</p>
    <SpokenPhrase :phrase="shown" reads="second" />

    <template #actions>
      <UiButton @click="emit('differ')">{{ t(joining.differ) }}</UiButton>
      <UiButton type="submit" variant="primary" :busy="confirm.busy">{{
        t(joining.same)
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
/* The text takes the focus, so that a stray Enter gives neither answer. */
p {
  outline: 0;
}
</style>
