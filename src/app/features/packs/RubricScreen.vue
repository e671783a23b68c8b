<script setup lang="ts">
import { CopyPlus, PencilLine } from '@lucide/vue'
import { computed, onBeforeMount } from 'vue'
import { message } from '#core/lib/text/message'
import { useDrafts } from '#app/data/drafts'
import { useIndex } from '#app/data/index/store'
import { useCommands } from '#app/shell/guidance'
import SaveStatus from '#app/shell/SaveStatus.vue'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { notify } from '#app/ui/toasts'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import PackChecks from './PackChecks.vue'
import PackForm from './PackForm.vue'
import PackHistory from './PackHistory.vue'
import PackReading from './PackReading.vue'
import PromptCard from './PromptCard.vue'
import { rubric } from './packs.phrases'
import { SLOT, usePackForm } from './store'

const index = useIndex()
const drafts = useDrafts()
const form = usePackForm()
const canAdopt = computed(
  () => form.isReviewed && form.review?.faults.length === 0 && form.review.conflicts.length === 0,
)

onBeforeMount(form.load)

useCommands(() => [form.mayCopy && { name: rubric.copy, run: () => form.editCopy(index.pack) }])

async function discard() {
  const draft = await form.discard()
  notify(rubric.discarded, { label: common.undo, run: () => form.show(draft) })
}

const adopt = useAction(async () => {
  await form.adopt()
  notify(message(rubric.adopted, { version: index.version }))
})
</script>

<template>
  <ScreenFrame :title="t(rubric.name)">
    <template #beside>
      <template v-if="form.editing">
        <UiBadge :icon="PencilLine">{{ t(rubric.draft) }}</UiBadge>
        <SaveStatus :state="drafts.stateOf(SLOT)" />
      </template>
      <span v-else class="muted">{{
        t(rubric.version, { id: index.pack.id, version: index.pack.version })
      }}</span>
    </template>
    <template #actions>
      <template v-if="form.editing">
        <UiButton variant="quiet" @click="discard">{{ t(rubric.discard) }}</UiButton>
        <UiButton variant="primary" :disabled="!canAdopt" :action="adopt">{{
          t(rubric.adopt)
        }}</UiButton>
      </template>
      <UiButton
        v-else-if="form.mayCopy"
        variant="primary"
        :icon="CopyPlus"
        @click="form.editCopy(index.pack)"
        >{{ t(rubric.copy) }}</UiButton
      >
    </template>
    <ErrorNotice :error="adopt.error" />
    <div class="with-aside">
      <PackForm v-if="form.editing" />
      <PackReading v-else :pack="index.pack" />
      <aside class="stack">
        <PackChecks v-if="form.editing && form.review" :review="form.review" />
        <PromptCard v-if="!form.editing" />
        <PackHistory />
      </aside>
    </div>
  </ScreenFrame>
</template>
