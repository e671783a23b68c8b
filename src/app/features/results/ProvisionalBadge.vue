<script setup lang="ts">
import { computed } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import { whyProvisional, type Doubts } from '#core/scoring/caveats'
import { language, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'

const { row } = defineProps<{ row: Doubts }>()
const why = computed(() => whyProvisional(row, language.value))
</script>

<template>
  <UiBadge v-if="why" tone="conditional" :title="why">{{ t(words.provisional) }}</UiBadge>
</template>
