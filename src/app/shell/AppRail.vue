<script setup lang="ts">
import { CircleQuestionMark, Search } from '@lucide/vue'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { sumOf } from '#core/lib/collections'
import { isCompact } from '#app/ui/compact'
import { t } from '#app/ui/language'
import EditionChooser from './EditionChooser.vue'
import { showHelp, showPalette } from './guidance'
import { keyLabel } from './key-label'
import MemberMenu from './MemberMenu.vue'
import RailItem from './RailItem.vue'
import { sectionAt } from './screens'
import SectionMenu from './SectionMenu.vue'
import { shell } from './shell.phrases'
import { useSections } from './use-sections'

const MOST_SHOWN_IF_LOW = 4

const route = useRoute()
const sections = useSections()
const listed = computed(() =>
  sections.value
    .filter(({ screen }) => !screen.within?.())
    .map((section) => {
      const { path } = section.screen.routes[0]
      const tabs = sections.value.filter(({ screen }) => screen.within?.() === path)
      return { ...section, waiting: sumOf([section, ...tabs], ({ waiting }) => waiting) }
    }),
)

// At 125% or 150% zoom a laptop is still wide, but too low for every section.
const isLow = useMediaQuery('(height < 620px)')
const folded = computed(() => {
  const { length } = listed.value
  if (isCompact.value) return listed.value
  if (length <= MOST_SHOWN_IF_LOW + 1) return []
  return listed.value.filter(
    ({ screen }, at) => screen.isUpkeep || (isLow.value && at >= MOST_SHOWN_IF_LOW),
  )
})
const shown = computed(() => listed.value.filter((section) => !folded.value.includes(section)))
</script>

<template>
  <nav class="filling" :aria-label="t(shell.navigation)">
    <img src="/icon.svg" alt="Osmark" width="28" height="28" />
    <EditionChooser />
    <div v-if="shown.length" class="group">
      <RailItem
        :is="RouterLink"
        v-for="{ screen, waiting } in shown"
        :key="screen.name.code"
        :to="screen.routes[0].path"
        :icon="screen.icon"
        :name="t(screen.name)"
        :waiting
        :aria-current="sectionAt(route.path) === screen ? 'page' : undefined"
      />
    </div>
    <div v-if="folded.length" class="group">
      <SectionMenu :sections="folded" :holds-all="isCompact" />
    </div>
    <div class="tools">
      <RailItem
        :icon="Search"
        :name="t(shell.search)"
        :title="`${t(shell.search)} (${keyLabel('Ctrl+K')})`"
        aria-keyshortcuts="Control+K"
        @click="showPalette"
      />
      <RailItem
        :icon="CircleQuestionMark"
        :name="t(shell.help)"
        :title="`${t(shell.help)} (F1)`"
        aria-keyshortcuts="F1"
        @click="showHelp"
      />
      <MemberMenu />
    </div>
  </nav>
</template>

<style scoped>
nav {
  flex: none;
  width: var(--rail);
  overflow: hidden auto;
  padding: 0 var(--space-1) var(--space-2);
  scrollbar-width: none;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
img {
  flex: none;
  margin: 14px auto 10px;
}
.group,
.tools {
  display: flex;
  flex-direction: column;
  gap: 1px;
}
.group + .group::before {
  margin: var(--space-1) var(--space-4);
  border-top: 1px solid var(--line);
  content: '';
}
.tools {
  margin-top: auto;
}
/* In a low window the edition takes the logo's place. */
@media (height < 740px) {
  nav:has(select) {
    padding-top: var(--space-3);

    img {
      display: none;
    }
  }
}
@media (width < 900px) {
  img {
    margin: var(--space-2) auto;
  }
}
</style>
