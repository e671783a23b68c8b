<script setup lang="ts">
import type { Marks } from '#core/features/grading/review.schema'

defineProps<{ marks: Marks; part: string; title: string }>()
</script>

<template>
  <div>
    <p class="prose">
      <strong>{{ title }}</strong>{{
        ` · ${(marks.criteria[part] ?? marks.fails[part])?.justification ?? ''}`
      }}
    </p>
    <p v-for="(quote, at) in marks.quotes.filter(({ about }) => about === part)" :key="at">
      <q class="prose small muted">{{ quote.text }}</q>
    </p>
  </div>
</template>
