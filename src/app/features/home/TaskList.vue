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
    <ul v-if="tasks.length" class="card flush plain-list divided">
      <li v-for="{ screen, text, to } in tasks" :key="text.code">
        <RouterLink class="menu-item" :to>
          <component :is="screen.icon" class="icon text-accent" />
          <span class="grow">{{ t(text) }}</span>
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
a {
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4);
  border-radius: 0;
  font-weight: 500;
}
a .icon {
  width: 20px;
  height: 20px;
}
</style>
