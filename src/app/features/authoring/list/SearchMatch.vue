<script setup lang="ts">
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import type { SearchHit } from '#core/features/authoring/search'
import { t } from '#app/ui/language'

defineProps<{ passage: NonNullable<SearchHit['passage']> }>()
</script>

<template>
  <span class="muted">{{ t(fieldPhrases[passage.field]) }}: </span>{{ passage.before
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
