<script setup lang="ts">
import { itemsOf } from '#core/features/grading/passages'
import type { Criterion } from '#core/model/pack.schema'
import type { Answer } from '#core/model/response.schema'
import { t } from '#app/ui/language'

defineProps<{ criteria: Criterion[]; answer: Answer }>()
</script>

<template>
  <div class="stack">
    <div v-for="criterion in criteria" :key="criterion.key" class="stack snug">
      <h3 class="small muted">{{ t(criterion.name) }}</h3>
      <p v-for="{ id, label, text } in itemsOf(criterion, answer).flat()" :key="id" class="prose">
        <span v-if="label" class="small muted">{{ t(label) }}: </span>{{ text }}
      </p>
    </div>
  </div>
</template>
