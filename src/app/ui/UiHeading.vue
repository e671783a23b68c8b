<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { common } from './common.phrases'
import { t } from './language'
import type { Term } from './term'
import UiBadge from './UiBadge.vue'
import UiTerm from './UiTerm.vue'

// Of a card or a part of a screen. `text` says what it is for, and `secret` marks it as private.
defineProps<{ title: string; text?: string; term?: Term; secret?: boolean }>()
</script>

<template>
  <div>
    <div class="row">
      <h2>{{ title }}</h2>
      <UiTerm v-if="term" :term />
      <UiBadge v-if="secret" tone="private" :icon="Lock">{{ t(common.private) }}</UiBadge>
    </div>
    <p v-if="text" class="muted">{{ text }}</p>
  </div>
</template>
