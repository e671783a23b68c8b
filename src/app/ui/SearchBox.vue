<script setup lang="ts">
defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <input v-model="text" class="search-box" type="search" :aria-label="label" :placeholder="label" />
</template>
