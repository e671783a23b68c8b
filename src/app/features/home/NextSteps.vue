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
    <ul class="plain-list columns">
      <li v-for="step in steps" :key="step" class="card">
        <component :is="screenAt(STEP_PATHS[step])?.icon" />
        <div>
          <RouterLink :to="STEP_PATHS[step]">{{ t(stepNames[step]) }}</RouterLink>
          <p class="small muted">{{ t(stepTexts[step]) }}</p>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  align-items: stretch;
  gap: var(--space-3);
}
li {
  position: relative;
  display: flex;
  gap: var(--space-3);
  padding-block: var(--space-3);
}
li:hover {
  background: var(--sunken);
}
li > svg {
  width: 20px;
  height: 20px;
  color: var(--muted);
}
a {
  font-weight: 500;
  text-decoration: none;
}
/* The whole card takes the click. */
a::after {
  position: absolute;
  inset: 0;
  content: '';
}
</style>
