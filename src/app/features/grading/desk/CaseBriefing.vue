<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { ref } from 'vue'
import type { Guide } from '#core/features/grading/guide'
import { keyLabel } from '#app/shell/key-label'
import { common } from '#app/ui/common.phrases'
import { isCompact } from '#app/ui/compact'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiButton from '#app/ui/UiButton.vue'
import { vFocus } from '#app/ui/v-focus'
import { grading } from '../grading.phrases'
import CaseText from './CaseText.vue'
import DeskBar from './DeskBar.vue'
import GoldSheet from './GoldSheet.vue'
import { useShortcuts } from './use-shortcuts'

defineProps<{ guide: Guide }>()
const emit = defineEmits<{ done: [] }>()

const goldShown = ref(false)
const advance = () => (goldShown.value ? emit('done') : (goldShown.value = true))
useShortcuts(({ key }) => (key === 'Enter' ? advance : undefined))
</script>

<template>
  <ScreenFrame
    :key="String(goldShown && isCompact)"
    fill
    :back="{ to: '/grading', label: t(grading.toQueue) }"
    :title="t(goldShown ? grading.readGold : grading.readCase, { id: guide.document.case_id })"
  >
    <div class="briefing">
      <section v-if="!(goldShown && isCompact)" v-focus tabindex="0" :aria-label="t(common.case)">
        <CaseText :source="guide.document" />
      </section>
      <section v-if="goldShown" v-focus class="gold" tabindex="0" :aria-label="t(grading.gold)">
        <GoldSheet :guide />
      </section>
    </div>
    <DeskBar>
      <span class="hint muted">{{ t(goldShown ? grading.goldNext : grading.caseFirst) }}</span>
      <UiButton variant="primary" :small="isCompact" :icon="ArrowRight" @click="advance"
        >{{ t(goldShown ? grading.showResponse : grading.showGold) }}
        <kbd>{{ keyLabel('Enter') }}</kbd></UiButton
      >
    </DeskBar>
  </ScreenFrame>
</template>

<style scoped>
.briefing {
  display: flex;
  flex: 1;
  min-height: 0;
}
section {
  flex: 1;
  overflow: auto;
  padding: var(--space-5);
  background: var(--surface);
  outline: 0;
}
section > * {
  max-width: 720px;
  margin: 0 auto;
}
.gold {
  border-left: 1px solid var(--private-line);
  background: var(--private-tint);
}
.hint {
  padding-left: var(--space-2);
}
@media (width < 900px) {
  .briefing {
    flex: 1 0 auto;
  }
  section {
    min-width: 0;
    padding: var(--space-3);
  }
}
</style>
