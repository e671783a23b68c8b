<script setup lang="ts">
import type { Component } from 'vue'
import UiButton from './UiButton.vue'

// The small, quiet button beside a row or a heading.
defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <UiButton small variant="quiet" :icon :label />
</template>
