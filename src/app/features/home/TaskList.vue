<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useWorkspace } from '#app/data/workspace'
import { useSections } from '#app/shell/use-sections'
import { t } from '#app/ui/language'
import { home } from './home.phrases'

defineProps<{ sayNone: boolean }>()

const workspace = useWorkspace()
const sections = useSections()
const tasks = computed(() =>
  sections.value.flatMap(({ screen, tasks }) => tasks.map((task) => ({ ...task, screen }))),
)
</script>

<template>
  <section v-if="tasks.length || sayNone" class="stack tight">
    <h2>{{ t(home.waiting) }}</h2>
    <ul v-if="tasks.length" class="card flush plain-list">
      <li v-for="{ screen, text, to } in tasks" :key="text.code">
        <RouterLink :to>
          <component :is="screen.icon" class="icon" />
          <span class="text">{{ t(text) }}</span>
          <ChevronRight class="muted" />
        </RouterLink>
      </li>
    </ul>
    <div v-else class="card muted">
      {{ t(home.nothing) }}
      <template v-if="!workspace.can('author', 'committee')">{{ t(home.untilAssigned) }}</template>
    </div>
  </section>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}
a {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4);
  color: inherit;
  text-decoration: none;
  outline-offset: -2px;
}
a:hover {
  background: var(--sunken);
}
a .icon {
  width: 20px;
  height: 20px;
  color: var(--accent);
}
.text {
  flex: 1;
  font-weight: 500;
}
</style>
