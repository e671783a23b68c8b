<script setup lang="ts">
import { CircleDashed, TriangleAlert } from '@lucide/vue'
import type { Remark } from '#core/features/authoring/gold-warnings'
import { fieldName } from '#app/features/anonymize/field-name'
import { t } from '#app/ui/language'
import { useEditor } from './use-editor'

defineProps<{ remarks: Remark[]; warning?: boolean }>()

const { reveal } = useEditor()
</script>

<template>
  <ul v-if="remarks.length" class="plain-list">
    <li v-for="({ field, message }, at) in remarks" :key="at">
      <button type="button" class="text-button with-icon small" @click="reveal(field)">
        <TriangleAlert v-if="warning" class="text-conditional" />
        <CircleDashed v-else class="muted" />
        <span class="prose"
          ><b>{{ fieldName(field) }}.</b> {{ t(message) }}</span
        >
      </button>
    </li>
  </ul>
</template>

<style scoped>
button {
  width: 100%;
  padding: var(--space-1) 0;
  border-radius: var(--radius);
}
button:hover {
  background: var(--sunken);
}
</style>
