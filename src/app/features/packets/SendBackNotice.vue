<script setup lang="ts">
import { Send } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { COMMITTEE } from '#core/journal/links'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { packets } from './packets.phrases'
import { usePackets } from './store'
import { describeTally } from './tally'

// Someone who has "submitted" their work may think that the committee has it.

const store = usePackets()
const router = useRouter()
const due = computed(() => store.due.find(({ peer }) => peer === COMMITTEE))

async function save() {
  await router.push('/packets')
  await store.save.run([COMMITTEE])
}
</script>

<template>
  <UiNotice
    v-if="due"
    tone="accent"
    :title="t(packets.unsent, { contents: describeTally(due.contents) })"
  >
    {{ t(packets.unsentText) }}
    <template #actions>
      <UiButton :icon="Send" @click="save">{{ t(packets.sendAndReceive) }}</UiButton>
    </template>
  </UiNotice>
</template>
