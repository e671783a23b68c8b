<script setup lang="ts">
import { shallowRef } from 'vue'
import type { BundlePlan } from '#core/features/releases/bundle/plan'
import type { BundleOptions } from '#core/features/releases/bundle/write-bundle'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { bundle } from './bundle.phrases'
import BundledCase from './BundledCase.vue'

const { plan } = defineProps<{ plan: BundlePlan; options: BundleOptions; unticked: Set<string> }>()
const emit = defineEmits<{ tick: [key: string, goes: boolean] }>()

const shown = shallowRef(plan.cases[0])
</script>

<template>
  <UiDialog :title="t(bundle.reviewTitle)" :width="1040">
    <div class="panes">
      <ul class="plain-list list">
        <li
          v-for="planned in plan.cases"
          :key="planned.key"
          class="row unbroken"
          :class="{ current: planned === shown }"
        >
          <input
            type="checkbox"
            :checked="!unticked.has(planned.key)"
            :aria-label="t(bundle.include, { id: planned.caseId })"
            @change="emit('tick', planned.key, unticked.has(planned.key))"
          />
          <button
            type="button"
            class="text-button row spread grow"
            :aria-current="planned === shown"
            @click="shown = planned"
          >
            {{ planned.caseId }}
            <UiBadge
              v-if="planned.findings.length"
              tone="conditional"
              :title="t(bundle.count, { count: planned.findings.length })"
              >{{ planned.findings.length }}</UiBadge
            >
          </button>
        </li>
        <li v-for="{ key, caseId, reason } in plan.leftOut" :key class="small muted left-out">
          <span
            ><strong>{{ caseId }}</strong> {{ t(reason) }}</span
          >
        </li>
      </ul>
      <BundledCase v-if="shown" :key="shown.key" class="text" :planned="shown" :options />
    </div>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / 230px minmax(0, 1fr);
  gap: var(--space-4);
  height: 68vh;
}
.list,
.text {
  overflow: auto;
}
li {
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}
li input {
  margin: 0;
}
li button {
  min-height: 32px;
}
.current {
  background: var(--accent-tint);
}
.left-out {
  margin-top: var(--space-2);
}
@media (width < 900px) {
  .panes {
    grid-template-columns: 190px minmax(0, 1fr);
    height: calc(100vh - 84px);
  }
}
</style>
