<script setup lang="ts">
import { computed } from 'vue'
import type { GradingItemId } from '#core/features/grading/amendments'
import type { Feedback } from '#core/features/grading/feedback'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { feedbackPhrases as phrases } from './feedback.phrases'
import FeedbackList from './FeedbackList.vue'

const emit = defineEmits<{ open: [target: GradingItemId] }>()

const index = useIndex()
const feedback = useAnswer(
  () => index.version,
  (version) => host.grading.feedback(version),
)
const unread = computed(() => feedback.value?.filter(({ isRead }) => !isRead) ?? [])
const read = computed(() => feedback.value?.filter(({ isRead }) => isRead) ?? [])

const markRead = (items: Feedback[]) => host.grading.markRead(items.map(({ id }) => id))
const readAll = useAction(() => markRead(unread.value))

function open(item: Feedback) {
  const { key, task, isRead } = item
  if (!isRead) markRead([item]).catch(showFailure)
  if (task) emit('open', { key, task })
}
</script>

<template>
  <section v-if="unread.length" class="stack tight">
    <div class="row spread">
      <h2>{{ t(phrases.title) }}</h2>
      <UiButton small :action="readAll">{{ t(phrases.readAll) }}</UiButton>
    </div>
    <FeedbackList :items="unread" @open="open" />
  </section>
  <ErrorNotice :error="feedback.error ?? readAll.error" />
  <details v-if="read.length">
    <summary>{{ t(phrases.earlier, { count: read.length }) }}</summary>
    <div class="stack tight"><FeedbackList :items="read" @open="open" /></div>
  </details>
</template>

<style scoped>
details > div {
  margin-top: var(--space-2);
}
</style>
