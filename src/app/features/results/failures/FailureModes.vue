<script setup lang="ts">
import { FilePlus } from '@lucide/vue'
import { computed } from 'vue'
import type { FailureMode } from '#core/features/results/failures'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import IconButton from '#app/ui/IconButton.vue'
import { t, weightedCount } from '#app/ui/language'
import SeverityBadge from '#app/ui/SeverityBadge.vue'
import { failures } from '../results.phrases'

const SHOWN = 5

const { family } = defineProps<{ family: string; responses: number; modes: FailureMode[] }>()

const index = useIndex()
const workspace = useWorkspace()
const name = computed(() => index.pack.families.find(({ key }) => key === family)?.name)
</script>

<template>
  <section class="card private stack tight">
    <h3>{{ name ? t(name) : family }}</h3>
    <div v-for="mode in modes.slice(0, SHOWN)" :key="mode.kind + mode.id" class="mode">
      <span class="numeric muted">{{
        t(failures.share, { count: weightedCount(mode.responses), total: responses })
      }}</span>
      <span v-if="mode.kind === 'criterion'">{{ t(failures.lowest, { name: mode.name }) }}</span>
      <span v-else>
        {{ t(mode.name) }}
        <SeverityBadge :severity="mode.kind" />
      </span>
      <IconButton
        v-if="workspace.can('author')"
        :icon="FilePlus"
        :label="t(failures.newCase)"
        :to="{ path: '/cases/new', query: { family, rule: mode.id } }"
      />
    </div>
    <p v-if="!modes.length" class="muted">{{ t(failures.noModes) }}</p>
  </section>
</template>

<style scoped>
.mode {
  display: grid;
  grid-template-columns: 96px 1fr auto;
  gap: var(--space-2);
}
</style>
