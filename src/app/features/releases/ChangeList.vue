<script setup lang="ts">
import { describeChanges, type Changes } from '#core/features/releases/changes'
import { t } from '#app/ui/language'

defineProps<{ changes: Changes }>()
</script>

<template>
  <ul class="plain-list stack tight">
    <li v-for="line in describeChanges(changes)" :key="line.code">{{ t(line) }}</li>
  </ul>
</template>
