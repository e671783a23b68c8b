<script setup lang="ts">
import { Ellipsis, Menu } from '@lucide/vue'
import { computed, useId, useTemplateRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { sumOf } from '#core/lib/collections'
import { t } from '#app/ui/language'
import RailItem from './RailItem.vue'
import { sectionAt } from './screens'
import { shell } from './shell.phrases'
import type { Section } from './use-sections'
import WaitingCount from './WaitingCount.vue'

const { sections } = defineProps<{ sections: Section[]; holdsAll: boolean }>()

const id = useId()
const menu = useTemplateRef('menu')
const route = useRoute()
const current = computed(() => sections.find(({ screen }) => screen === sectionAt(route.path)))
</script>

<template>
  <RailItem
    class="opener"
    :popovertarget="id"
    :icon="holdsAll ? Menu : Ellipsis"
    :name="t(holdsAll ? shell.menu : shell.more)"
    :waiting="sumOf(sections, ({ waiting }) => waiting)"
    :aria-current="(current && !holdsAll) || undefined"
  />
  <ul :id ref="menu" popover class="card plain-list">
    <li v-for="{ screen, waiting } in sections" :key="screen.name.code">
      <RouterLink
        class="menu-item"
        :to="screen.routes[0].path"
        :aria-current="screen === current?.screen ? 'page' : undefined"
        :title="waiting ? t(shell.waiting, { count: waiting }) : undefined"
        @click="menu?.hidePopover()"
      >
        <component :is="screen.icon" class="muted" />
        <span class="grow">{{ t(screen.name) }}</span>
        <WaitingCount :count="waiting" />
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
.opener {
  anchor-name: --section-menu;
}
[popover] {
  inset: auto;
  max-height: calc(100vh - 16px);
  margin: var(--space-2);
  padding: var(--space-1);
  position-anchor: --section-menu;
  position-area: right span-all;
}
a {
  min-width: 190px;
  font-weight: 500;
}
a[aria-current] {
  color: var(--accent);
}
@media (height < 620px) {
  [popover] {
    columns: 2;
    column-gap: var(--space-1);
  }
}
</style>
