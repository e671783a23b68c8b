<script setup lang="ts">
import { History, Quote, X } from '@lucide/vue'
import { computed } from 'vue'
import { offeredReasons } from '#core/features/grading/recent'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { desk } from '../desk.phrases'
import { useGradingSession } from '../grading-session'
import { useForm } from './marking'

const { part, score, text } = defineProps<{
  part: string
  name: string
  text: string
  score?: number
}>()
const emit = defineEmits<{ change: [text: string]; done: [] }>()

const { marking, gradingItem } = useForm()
const { queue } = useGradingSession()

const offered = computed(() => {
  if (!marking.isOpen(part)) return []
  const agreeing = gradingItem.sides?.flatMap(({ criteria, fails }) => {
    const given = criteria[part] ?? fails[part]
    const same =
      score === undefined
        ? marking.marks.fails[part]?.triggered && fails[part]?.triggered
        : criteria[part]?.score === score
    return given && same ? given.justification : []
  })
  const caseKey = queue.items[queue.placeOf(gradingItem.key)]?.caseKey ?? ''
  return agreeing ?? offeredReasons(queue.recent, { caseKey, part, score })
})
/** Nothing that was typed is ever replaced by a suggestion. */
const replaceable = computed(() => !text.trim() || offered.value.includes(text))
const quotes = computed(() => marking.marks.quotes.filter(({ about }) => about === part))

function cycle(event: KeyboardEvent, by: number) {
  if (!replaceable.value || !offered.value.length) return
  event.preventDefault()
  const choices = ['', ...offered.value]
  emit('change', choices.at((Math.max(0, choices.indexOf(text)) + by) % choices.length) ?? '')
}

function reuse(reason: string) {
  emit('change', reason)
  void marking.justify(part)
}

function finish(event: KeyboardEvent) {
  if (event.isComposing) return
  event.preventDefault()
  emit('done')
}
</script>

<template>
  <div class="row unbroken top">
    <textarea
      rows="1"
      :value="text"
      :data-why="part"
      :readonly="!marking.isOpen(part)"
      :placeholder="t(desk.why)"
      :aria-label="t(desk.justificationOf, { name })"
      :aria-invalid="marking.lackOf(part) === 'justification' || undefined"
      @input="emit('change', ($event.target as HTMLTextAreaElement).value)"
      @keydown.enter.exact="finish"
      @keydown.esc="marking.move(0)"
      @keydown.down.exact="cycle($event, 1)"
      @keydown.up.exact="cycle($event, -1)"
    />
    <UiButton
      v-if="marking.isOpen(part)"
      variant="quiet"
      :icon="Quote"
      :label="t(desk.quoteFor, { name })"
      tabindex="-1"
      @mousedown.prevent
      @click="marking.quote(part)"
    />
  </div>
  <template v-if="!text.trim()">
    <button
      v-for="reason in offered"
      :key="reason"
      type="button"
      class="text-button with-icon offer small muted"
      tabindex="-1"
      :title="t(desk.reuse)"
      @click="reuse(reason)"
    >
      <History /><span class="clipped">{{ reason }}</span>
    </button>
  </template>
  <div
    v-for="quote in quotes"
    :key="`${quote.passage} ${quote.start} ${quote.end}`"
    class="row spread unbroken quote small"
  >
    <q class="prose">{{ quote.text }}</q>
    <IconButton
      v-if="marking.isOpen(part)"
      :icon="X"
      :label="t(desk.removeQuote)"
      @click="marking.removeQuote(quote)"
    />
  </div>
</template>

<style scoped>
.offer {
  margin-top: -4px;
}
.offer:hover {
  color: var(--accent);
}
.quote {
  padding-left: var(--space-2);
  border-left: 2px solid var(--accent);
}
q {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
