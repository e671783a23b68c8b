<script setup lang="ts">
import { computed } from 'vue'
import { COMMITTEE } from '#core/journal/links'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import { packets } from './packets.phrases'
import SendBackButton from './SendBackButton.vue'
import { usePackets } from './store'
import { describeTally } from './tally'

// Someone who has "submitted" their work may think that the committee has it.

const store = usePackets()
const due = computed(() => store.due.find(({ peer }) => peer === COMMITTEE))
</script>

<template>
  <UiNotice
    v-if="due"
    tone="accent"
    :title="t(packets.unsent, { contents: describeTally(due.contents) })"
  >
    {{ t(packets.unsentText) }}
    <template #actions>
      <SendBackButton :peers="[COMMITTEE]" />
    </template>
  </UiNotice>
</template>
