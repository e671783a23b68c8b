<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
</script>

<template>
  <div class="with-icon">
    <CircleCheck class="text-pass" />
    <div><slot /></div>
  </div>
</template>
