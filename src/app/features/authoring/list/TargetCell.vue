<script setup lang="ts">
import { Check } from '@lucide/vue'
import { ref, watch } from 'vue'
import type { Localized } from '#core/lib/text/message'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiNumber from '#app/ui/UiNumber.vue'
import { coverage } from '../cases.phrases'

const { wanted } = defineProps<{ name: Localized; have: number; wanted?: number }>()
const emit = defineEmits<{ aim: [wanted: number] }>()

const workspace = useWorkspace()
const typed = ref(wanted)
watch(
  () => wanted,
  () => (typed.value = wanted),
)

function aim({ target }: Event) {
  if ((target as HTMLInputElement).reportValidity()) emit('aim', typed.value ?? 0)
}
</script>

<template>
  <div class="row">
    <UiNumber
      v-if="workspace.can('committee')"
      v-model="typed"
      whole
      :aria-label="t(coverage.targetFor, { name })"
      @change="aim"
    />
    <span v-else>{{ wanted || '–' }}</span>
    <UiBadge v-if="wanted && have < wanted" tone="conditional">{{
      t(coverage.missing, { count: wanted - have })
    }}</UiBadge>
    <UiBadge v-else-if="wanted" tone="pass" :icon="Check">{{ t(coverage.met) }}</UiBadge>
  </div>
</template>

<style scoped>
input {
  width: 64px;
}
</style>
