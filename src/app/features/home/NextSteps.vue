<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { screenAt } from '#app/shell/screens'
import { t } from '#app/ui/language'
import { stepNames, stepTexts } from './home.phrases'
import { STEP_PATHS, type Step } from './next-steps'

defineProps<{ title: string; steps: Step[] }>()
</script>

<template>
  <section class="stack tight">
    <h2>{{ title }}</h2>
    <ul class="plain-list columns even">
      <li v-for="step in steps" :key="step" class="card with-icon">
        <component :is="screenAt(STEP_PATHS[step])?.icon" class="muted" />
        <div>
          <RouterLink class="covering" :to="STEP_PATHS[step]">{{ t(stepNames[step]) }}</RouterLink>
          <p class="small muted">{{ t(stepTexts[step]) }}</p>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  gap: var(--space-3);
}
li {
  gap: var(--space-3);
  padding-block: var(--space-3);
}
li:hover {
  background: var(--sunken);
}
li > svg {
  width: 20px;
  height: 20px;
}
a {
  font-weight: 500;
}
</style>
