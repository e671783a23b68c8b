<script setup lang="ts">
import { whyPartial } from '#core/scoring/caveats'
import type { Coverage } from '#core/scoring/coverage'
import { language } from '#app/ui/language'

defineProps<{ coverage: Coverage }>()
</script>

<template>
  <span class="small muted">{{ whyPartial(coverage, language) }}</span>
</template>
