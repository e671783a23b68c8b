<script setup lang="ts">
import { Circle, CircleCheck, CircleDot } from '@lucide/vue'
import { STAGES, type Stage } from '#core/features/submissions/progress'
import { t } from '#app/ui/language'
import { stageNames, stages } from '../models.phrases'

/** `current` is the first that is open. Its buttons go in the slot. */
const { stage, current } = defineProps<{ stage: Stage; current?: Stage; text?: string }>()

const isDone = () => !current || STAGES.indexOf(stage) < STAGES.indexOf(current)
</script>

<template>
  <li
    class="row"
    :aria-label="t(stageNames[stage])"
    :aria-current="stage === current ? 'step' : undefined"
  >
    <div class="with-icon text">
      <CircleCheck v-if="isDone()" class="text-pass" role="img" :aria-label="t(stages.done)" />
      <component
        :is="stage === current ? CircleDot : Circle"
        v-else
        :class="stage === current ? 'current' : 'muted'"
      />
      <div>
        <b :class="{ muted: stage !== current }">{{ t(stageNames[stage]) }}</b>
        <p v-if="text && (isDone() || stage === current)" class="small muted">{{ text }}</p>
      </div>
    </div>
    <div v-if="stage === current" class="row buttons"><slot /></div>
  </li>
</template>

<style scoped>
li {
  padding-block: var(--space-2);
}
.text {
  flex: 1 1 280px;
}
.buttons {
  align-items: end;
}
.current {
  color: var(--accent);
}
</style>
