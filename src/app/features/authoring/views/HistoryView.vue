<script setup lang="ts">
import { BadgeCheck, History } from '@lucide/vue'
import { computed, ref } from 'vue'
import { filedAs, filingOf } from '#core/features/authoring/numbering'
import { hasChanges } from '#core/features/authoring/revisions'
import { tidy } from '#core/features/authoring/tidy'
import { host } from '#app/data/host/client'
import { useAnswer, useLatest } from '#app/data/host/use-answer'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { cases } from '../cases.phrases'
import { historyPhrases as phrases } from '../editor.phrases'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
import RevisionDiff from '../monaco/RevisionDiff.vue'

const { key, content, pack, isChanged, mayEdit, editing, change, undo } = useEditor()

const revisions = useLatest(() => host.authoring.history(key))
const picked = ref<string>()
// At first, the latest revision that there is something to compare with.
const startsChanged = isChanged.value
const chosen = computed(() => {
  const all = revisions.value ?? []
  return all.find(({ id }) => id === picked.value) ?? all[startsChanged ? 0 : 1] ?? all[0]
})
const fetched = useAnswer(
  () => chosen.value,
  async (entry) => ({ ...entry, content: await host.authoring.revision(key, entry.id) }),
)
const earlier = computed(() => fetched.value)
const now = computed(() => tidy(content.value))
/** The case keeps its number, and a held-out case does not turn public by going back. */
const restored = computed(() => {
  const current = content.value
  const old = earlier.value && filedAs(pack.value, earlier.value.content, filingOf(current))
  return old && { ...old, heldOut: current.heldOut }
})
const differs = computed(() => !!restored.value && hasChanges(restored.value, content.value))

function restore() {
  picked.value = chosen.value?.id
  editing.value = true
  change({ content: restored.value ?? content.value, unread: {} })
  notify(phrases.restored, { label: common.undo, run: undo })
}
</script>

<template>
  <EditorPane :title="t(phrases.title)" wide fill>
    <template #beside>
      <span v-if="earlier && !differs" class="small muted">{{ t(phrases.same) }}</span>
      <UiButton
        v-if="mayEdit"
        small
        :icon="History"
        :disabled="!differs || earlier?.id !== chosen?.id"
        @click="restore"
        >{{ t(phrases.restore) }}</UiButton
      >
    </template>
    <ErrorNotice :error="revisions.error ?? fetched.error" />
    <div class="history">
      <div class="revisions" role="radiogroup" :aria-label="t(phrases.title)">
        <label
          v-for="{ id, at, author, approved } in revisions.value"
          :key="id"
          class="choice small"
        >
          <input type="radio" name="revision" :checked="chosen?.id === id" @change="picked = id" />
          <span>
            {{ dateTime(at) }}<br /><span class="muted">{{ author }} </span>
            <UiBadge v-if="approved" tone="pass" :icon="BadgeCheck">{{
              t(cases.approved)
            }}</UiBadge>
          </span>
        </label>
      </div>
      <RevisionDiff
        v-if="earlier"
        :before="earlier.content"
        :after="now"
        :names="[`${dateTime(earlier.at)} · ${earlier.author}`, t(phrases.now)]"
      />
    </div>
  </EditorPane>
</template>

<style scoped>
.history {
  display: flex;
  flex: 1;
  min-height: 0;
}
.revisions {
  flex: none;
  width: 190px;
  overflow: auto;
  border-right: 1px solid var(--line);
}
label {
  padding: var(--space-2) var(--space-3);
}
label:has(:checked) {
  background: var(--accent-tint);
}
@media (width < 1120px) {
  .revisions {
    width: 140px;
  }
}
</style>
