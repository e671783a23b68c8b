<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { useTemplateRef } from 'vue'

/** Under a longer leaderboard it starts out of sight, and is drawn once it is scrolled to. */
const IN_SIGHT_UP_TO = 15

defineProps<{ title: string; about: string; rows: number }>()

const isReached = useElementVisibility(useTemplateRef('section'), { once: true })
</script>

<template>
  <section ref="section" class="stack tight">
    <div>
      <h2>{{ title }}</h2>
      <p class="small muted">{{ about }}</p>
    </div>
    <slot v-if="rows <= IN_SIGHT_UP_TO || isReached" />
    <div v-else class="room" />
  </section>
</template>

<style scoped>
.room {
  height: 600px;
}
</style>
