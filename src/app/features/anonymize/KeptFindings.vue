<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Scan } from '#core/features/anonymize/finding'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { findings as phrases } from './findings.phrases'

const { kept } = defineProps<{ kept: Scan['kept']; readonly?: boolean }>()
const emit = defineEmits<{ reopen: [text: string] }>()

const keepings = computed(() => [...new Set(kept.map(({ keeping }) => keeping))])
</script>

<template>
  <details open>
    <summary>{{ t(phrases.kept, { count: keepings.length }) }}</summary>
    <ul class="plain-list">
      <li v-for="{ text, reason, by } in keepings" :key="text" class="with-icon">
        <p class="small grow">
          <strong>{{ text }}</strong>: {{ reason }} <span v-if="by" class="muted">({{ by }})</span>
        </p>
        <IconButton
          v-if="!readonly"
          :icon="Undo2"
          :label="t(phrases.reopen, { text })"
          @click="emit('reopen', text)"
        />
      </li>
    </ul>
  </details>
</template>
