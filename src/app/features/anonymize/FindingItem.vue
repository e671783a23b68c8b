<script setup lang="ts">
import { computed, ref } from 'vue'
import { kindPhrases } from '#core/features/anonymize/anonymize.phrases'
import { parseDay } from '#core/features/anonymize/calendar'
import type { Finding } from '#core/features/anonymize/finding'
import { common } from '#app/ui/common.phrases'
import { dayOfYear, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { vFocus } from '#app/ui/v-focus'
import { fieldName } from './field-name'
import { findings as phrases } from './findings.phrases'

/** Every open mention of one thing. */
const { mentions } = defineProps<{ mentions: Finding[]; shortcut?: string; readonly?: boolean }>()
const emit = defineEmits<{
  replace: []
  change: []
  keep: [reason: string]
  reveal: [finding: Finding]
}>()

const reason = ref<string>()

const first = computed(() => mentions[0])
const details = computed(() => {
  if (!first.value) return ''
  const { kind, field, readAs } = first.value
  const where =
    mentions.length > 1 ? t(phrases.mentions, { count: mentions.length }) : fieldName(field)
  const day = parseDay(readAs)
  const date = day && dayOfYear(day.month, day.day)
  return [t(kindPhrases[kind]), where, date && t(phrases.readAs, { date })]
    .filter(Boolean)
    .join(' · ')
})
const otherTexts = computed(() => [...new Set(mentions.map(({ text }) => text))].slice(1))

let shown = 0
function reveal() {
  const mention = mentions[shown++ % mentions.length]
  if (mention) emit('reveal', mention)
}
</script>

<template>
  <li v-if="first" :aria-label="first.text">
    <p class="change">
      <button type="button" class="text-button found" :title="t(phrases.show)" @click="reveal">
        {{ first.text }}
      </button>
      → <span class="label">{{ first.replacement }}</span>
    </p>
    <p class="small muted">{{ details }}</p>
    <p v-if="otherTexts.length" class="small muted change">
      {{ t(phrases.alsoWritten, { texts: otherTexts.join(', ') }) }}
    </p>
    <form
      v-if="reason !== undefined"
      class="row actions"
      @submit.prevent.stop="emit('keep', reason)"
      @keydown.esc.stop="reason = undefined"
    >
      <input v-model="reason" v-focus :aria-label="t(phrases.why)" :placeholder="t(phrases.why)" />
      <UiButton small type="submit" :disabled="!reason.trim()">{{
        t(phrases.confirmKeep)
      }}</UiButton>
      <UiButton small variant="quiet" @click="reason = undefined">{{ t(common.cancel) }}</UiButton>
    </form>
    <div v-else-if="!readonly" class="row actions">
      <UiButton small data-replace :aria-keyshortcuts="shortcut" @click="emit('replace')">
        {{ t(phrases.replace) }}<kbd v-if="shortcut" aria-hidden="true">{{ shortcut }}</kbd>
      </UiButton>
      <UiButton v-if="first.kind !== 'date'" small variant="quiet" @click="emit('change')">{{
        t(phrases.change)
      }}</UiButton>
      <UiButton small variant="quiet" @click="reason = ''">{{ t(phrases.keep) }}</UiButton>
    </div>
  </li>
</template>

<style scoped>
li {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line);
}
.change {
  overflow-wrap: anywhere;
}
.found {
  padding: 0 3px;
  border-radius: 3px;
  background: var(--conditional-tint);
  font-weight: 500;
}
.label {
  display: inline-block;
}
.actions {
  margin-top: var(--space-1);
}
</style>
