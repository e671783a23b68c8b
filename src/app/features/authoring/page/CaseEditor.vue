<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, defineAsyncComponent, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { CaseDraft } from '#core/features/authoring/draft.schema'
import { message } from '#core/lib/text/message'
import type { OpenCase } from '#host/contract/authoring'
import { useCommands, useHelp } from '#app/shell/guidance'
import SaveStatus from '#app/shell/SaveStatus.vue'
import { focusScreen } from '#app/ui/focus'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import PaneLinks from '../editor/PaneLinks.vue'
import { provideEditor, VIEWS } from '../editor/use-editor'
import { useEditorKeys } from '../editor/use-editor-keys'
import { useJournalling } from '../editor/use-journalling'
import GoldForm from '../form/GoldForm.vue'
import PublicForm from '../form/PublicForm.vue'
import { HELP } from '../guidance'
import StateBadge from '../StateBadge.vue'
import PromptView from '../views/PromptView.vue'
import TrialView from '../views/TrialView.vue'
import EditorActions from './EditorActions.vue'
import EditorNotices from './EditorNotices.vue'
import SidePanel from './SidePanel.vue'

const SourceView = defineAsyncComponent(() => import('../views/SourceView.vue'))
const LogScreen = defineAsyncComponent(() => import('../logs/LogScreen.vue'))
const DisguiseDialog = defineAsyncComponent(() => import('./DisguiseDialog.vue'))
const HistoryView = defineAsyncComponent(() => import('../views/HistoryView.vue'))

const props = defineProps<{ caseKey: string; first: OpenCase; stored?: CaseDraft }>()

const editor = provideEditor(props.caseKey, props.first, props.stored)
const { opened, view, saveState, readonly, log, disguising } = editor
watch(log, (shown) => shown ?? focusScreen(), { flush: 'post' })
useJournalling(editor)
useEditorKeys(editor)
useHelp(() => (readonly.value ? HELP.reading : HELP.writing))
useCommands(() =>
  VIEWS.filter((name) => name !== view.value).map((name) => ({
    name: message(phrases.show, { view: phrases[name] }),
    run: () => (view.value = name),
  })),
)

const cameFrom = String(useRouter().options.history.state.back)
const list = cameFrom.startsWith('/cases?') ? cameFrom : '/cases'

// The heading has no room for the views once the halves lie one under the other.
const isStacked = useMediaQuery('(width < 1120px)')
const views = computed(() => VIEWS.map((value) => ({ value, label: t(phrases[value]) })))
</script>

<template>
  <LogScreen v-if="log" :opened="log" />
  <ScreenFrame
    v-else
    :title="opened.content.document.case_id"
    :back="{ to: list, label: t(phrases.back) }"
    fill
  >
    <template #beside>
      <StateBadge :state="opened.review.state" data-testid="case-state" />
      <SaveStatus v-if="!readonly" :state="saveState" />
    </template>
    <template #actions>
      <UiTabs v-if="!isStacked" v-model="view" :label="t(phrases.view)" :options="views" />
      <EditorActions />
    </template>
    <EditorNotices />
    <DisguiseDialog v-if="disguising" @close="disguising = false" />
    <div v-if="isStacked" class="row spread unbroken bar">
      <UiTabs v-model="view" class="views" :label="t(phrases.view)" :options="views" />
      <PaneLinks />
    </div>
    <div class="editor">
      <div class="work">
        <template v-if="view === 'form'"><PublicForm /><GoldForm /></template>
        <SourceView v-else-if="view === 'source'" />
        <PromptView v-else-if="view === 'prompt'" />
        <TrialView v-else-if="view === 'trial'" />
        <HistoryView v-else />
      </div>
      <SidePanel />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.bar {
  padding: var(--space-1) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.editor {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(304px, 25%, 400px);
  min-height: 0;
}
.work {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 13fr) minmax(0, 11fr);
}
@media (width < 1120px) {
  .work {
    display: block;
    overflow: auto;
  }
}
@media (width < 900px) {
  .bar {
    display: contents;
  }
  .views {
    margin: var(--space-1) var(--space-3);
  }
  .editor {
    display: block;
  }
  .work {
    overflow: visible;
  }
  /* Clear of the links that stay at the top. */
  .editor :deep(*) {
    scroll-margin-top: 40px;
  }
}
</style>
