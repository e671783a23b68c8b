<script setup lang="ts">
import type { Feedback } from '#core/features/grading/feedback'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiPager from '#app/ui/UiPager.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { feedbackPhrases as phrases } from './feedback.phrases'
import { flagPhrases } from './flags.phrases'

defineProps<{ items: Feedback[] }>()
defineEmits<{ open: [item: Feedback] }>()

const sidesOf = ({ kind, own, theirs }: Exclude<Feedback, { kind: 'answers' }>) => [
  { name: t(phrases.yours), ...own },
  { name: t(kind === 'rulings' ? phrases.ruling : phrases.committee), ...theirs },
]
</script>

<template>
  <UiPager v-slot="{ shown }" :items :size="5">
    <ul class="card flush plain-list divided">
      <li v-for="item in shown" :key="item.key + item.id" class="row spread">
        <div class="stack tight">
          <p>
            <strong>{{ item.caseId }}</strong> · {{ t(phrases[item.kind]) }}
          </p>
          <template v-if="item.kind === 'answers'">
            <p class="prose muted">{{ t(flagPhrases[item.flag.kind]) }}: {{ item.flag.text }}</p>
            <p class="prose">
              <strong>{{ t(item.upheld ? flagPhrases.upheld : flagPhrases.declined) }}:</strong>
              {{ item.text }}
            </p>
          </template>
          <p v-else class="row">
            <template v-for="{ name, verdict, critical } in sidesOf(item)" :key="name">
              <span class="muted">{{ name }}</span>
              <VerdictBadge :verdict />
              <UiBadge v-if="critical" tone="fail">{{ t(phrases.critical) }}</UiBadge>
            </template>
          </p>
        </div>
        <UiButton v-if="item.task" small @click="$emit('open', item)">{{
          t(phrases.open)
        }}</UiButton>
      </li>
    </ul>
  </UiPager>
</template>

<style scoped>
li {
  padding: var(--space-3) var(--space-4);
}
li > div {
  flex: 1 1 300px;
  min-width: 0;
}
</style>
