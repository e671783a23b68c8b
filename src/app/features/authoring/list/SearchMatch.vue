<script setup lang="ts">
import type { SearchHit } from '#core/features/authoring/search'
import { fieldName } from '#app/features/anonymize/field-name'

defineProps<{ passage: NonNullable<SearchHit['passage']> }>()
</script>

<template>
  <span class="muted">{{ fieldName(passage.field) }}: </span>{{ passage.before
  }}<mark>{{ passage.match }}</mark
  >{{ passage.after }}
</template>

<style scoped>
mark {
  background: var(--conditional-tint);
  color: inherit;
  font-weight: 600;
}
</style>
