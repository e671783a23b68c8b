<script setup lang="ts" generic="Case extends PrivateCase">
import { CircleCheck, Ellipsis } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { fieldsOf, type PrivateCase } from '#core/features/anonymize/case'
import { byWord, clearingOf, contextOf, glossaryEntryOf } from '#core/features/anonymize/doubts'
import type { Doubt, Scan } from '#core/features/anonymize/finding'
import { labelFor, replaceAs, type Naming } from '#core/features/anonymize/relabel'
import { message } from '#core/lib/text/message'
import { keyLabel } from '#app/shell/key-label'
import { common } from '#app/ui/common.phrases'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { notify, showFailure } from '#app/ui/toasts'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { doubts as phrases } from './doubts.phrases'
import { findings } from './findings.phrases'
import { useGlossary } from './glossary/store'
import NamingDialog from './NamingDialog.vue'
import { useClearedWords } from './use-cleared-words'

type Mentions = [Doubt, ...Doubt[]]

const { content, scan, readonly } = defineProps<{ content: Case; scan: Scan; readonly?: boolean }>()
const emit = defineEmits<{ 'update:content': [content: Case]; reveal: [doubt: Doubt] }>()

const glossary = useGlossary()
const cleared = useClearedWords()
const section = useTemplateRef('section')
const allClear = useTemplateRef('allClear')
const naming = shallowRef<{ mentions: Mentions; index: number }>()
const lastLeft = shallowRef<{ word: string; clearings: string[] }>()
const hasAnswered = ref(false)

const words = computed(() => {
  const fields = fieldsOf(content.document)
  return byWord(scan.doubtful).map((mentions) => ({ mentions, ...contextOf(fields, mentions[0]) }))
})

/** The next word takes the focus, so that one key settles each. */
async function goOn(index: number) {
  hasAnswered.value = true
  await nextTick()
  const buttons = [...(section.value?.querySelectorAll<HTMLElement>('[data-leave]') ?? [])]
  ;(buttons[index] ?? buttons.at(-1) ?? allClear.value)?.focus()
}

function leave(mentions: Mentions, index: number) {
  lastLeft.value = { word: mentions[0].text, clearings: [...new Set(mentions.map(clearingOf))] }
  void cleared.set(lastLeft.value.clearings, true)
  void goOn(index)
}

function takeBack() {
  if (lastLeft.value) void cleared.set(lastLeft.value.clearings, false)
  lastLeft.value = undefined
  void goOn(0)
}

function hide(mentions: Mentions, index: number) {
  const { kind } = mentions[0]
  const named = { kind, label: labelFor(content, scan, { kind }) }
  hidden(mentions, index, replaceAs(content, scan, mentions, named), named)
}

function hidden(
  [doubt]: Mentions,
  index: number,
  changed: Case,
  named: Naming & { label: string },
) {
  emit('update:content', changed)
  naming.value = undefined
  void goOn(index)
  const entry = glossaryEntryOf(doubt, named)
  if (entry) glossary.save(entry).then(() => tellOfGlossary(entry.term, named.label), showFailure)
}

function tellOfGlossary(word: string, label: string) {
  const remove = () => {
    const row = glossary.rows?.find(({ term }) => term === word)
    if (row) glossary.remove(row.key).catch(showFailure)
  }
  notify(message(phrases.hidden, { word, label }), { label: phrases.notInGlossary, run: remove })
}

function onKey(event: KeyboardEvent, mentions: Mentions, index: number) {
  // A key held down would settle words that nobody has read.
  if (event.repeat && event.key === 'Enter') event.preventDefault()
  if (event.key === 'Delete' && !event.repeat && !readonly) hide(mentions, index)
}

let shown = 0
const reveal = (mentions: Mentions) =>
  emit('reveal', mentions[shown++ % mentions.length] ?? mentions[0])
</script>

<template>
  <section
    v-if="words.length || hasAnswered"
    ref="section"
    class="stack tight"
    :aria-label="t(phrases.title)"
  >
    <div class="row">
      <h3>{{ t(phrases.title) }}</h3>
      <UiBadge v-if="words.length" tone="conditional">{{ words.length }}</UiBadge>
    </div>
    <p v-if="words.length" class="small muted">{{ t(phrases.why) }}</p>
    <p v-else ref="allClear" class="row clear text-pass" tabindex="-1">
      <CircleCheck />{{ t(phrases.none) }}
    </p>
    <ul v-if="words.length" class="plain-list">
      <li
        v-for="({ mentions, before, after }, index) in words"
        :key="mentions[0].text"
        :aria-label="mentions[0].text"
        @keydown="onKey($event, mentions, index)"
      >
        <p class="context">
          <span class="muted">{{ before }}</span><button
            type="button"
            class="text-button word"
            :title="t(findings.show)"
            @click="reveal(mentions)"
          >
            {{ mentions[0].text }}</button
          ><span class="muted">{{ after }}</span>
          <span v-if="mentions.length > 1" class="small muted times"
            >({{ t(findings.mentions, { count: mentions.length }) }})</span
          >
        </p>
        <div v-if="glossary.canEdit" class="row">
          <UiButton small data-leave @click="leave(mentions, index)">
            {{ t(phrases.leave) }}<kbd aria-hidden="true">{{ keyLabel('Enter') }}</kbd>
          </UiButton>
          <template v-if="!readonly">
            <UiButton small aria-keyshortcuts="Delete" @click="hide(mentions, index)">
              {{ t(phrases.hide) }}<kbd aria-hidden="true">{{ keyLabel('Delete') }}</kbd>
            </UiButton>
            <IconButton
              :icon="Ellipsis"
              :label="t(phrases.hideAs, { word: mentions[0].text })"
              @click="naming = { mentions, index }"
            />
          </template>
        </div>
      </li>
    </ul>
    <p v-if="lastLeft" class="row small muted" role="status">
      {{ t(phrases.left, { word: lastLeft.word }) }}
      <UiButton small variant="quiet" @click="takeBack">{{ t(common.undo) }}</UiButton>
    </p>
    <NamingDialog
      v-if="naming"
      :content
      :scan
      :mentions="naming.mentions"
      @named="(changed, named) => naming && hidden(naming.mentions, naming.index, changed, named)"
      @close="naming = undefined"
    />
  </section>
</template>

<style scoped>
li {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line);
}
li:not(:focus-within) kbd {
  display: none;
}
.context {
  margin-bottom: var(--space-1);
  overflow-wrap: anywhere;
}
.times {
  margin-left: var(--space-1);
  white-space: nowrap;
}
.word {
  padding: 0 3px;
  border-radius: 3px;
  background: var(--conditional-tint);
  font-weight: 500;
}
.clear {
  outline: none;
}
</style>
