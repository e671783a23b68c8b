<script setup lang="ts">
import type { editor } from 'monaco-editor/editor'
import { useTemplateRef, watchEffect } from 'vue'
import { revisionText } from '#core/authoring/fields'
import type { CaseContent } from '#core/benchmark/case.schema'
import { useIndex } from '#app/index/store'
import { language } from '#app/language'
import { useMonaco } from './use-monaco'

const props = defineProps<{ before: CaseContent; after: CaseContent; names: [string, string] }>()

const index = useIndex()
const textOf = (content: CaseContent) => revisionText(index.pack, content, language.value)

const widget = useMonaco(useTemplateRef('frame'), ({ editor, OPTIONS }, element) => {
  const diff = editor.createDiffEditor(element, {
    ...OPTIONS,
    readOnly: true,
    lineNumbers: 'off',
    diffWordWrap: 'on',
    useInlineViewWhenSpaceIsLimited: false,
    enableSplitViewResizing: false,
    renderGutterMenu: false,
    renderOverviewRuler: false,
    renderMarginRevertIcon: false,
    hideUnchangedRegions: { enabled: true, contextLineCount: 2 },
    renderLineHighlight: 'none',
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
  })
  let shown: ReturnType<typeof diff.createViewModel> | undefined
  // New models for each pair, so that the unchanged stretches fold again.
  function show(texts?: [string, string]) {
    const old = shown
    const modelOf = (text: string) => editor.createModel(text, 'markdown')
    shown =
      texts && diff.createViewModel({ original: modelOf(texts[0]), modified: modelOf(texts[1]) })
    diff.setModel(shown ?? null)
    // Monaco would cancel a comparison under way only later, and it throws if its texts go first.
    for (const part of [old, old?.model.original, old?.model.modified]) part?.dispose()
  }
  return {
    show,
    name([originalAriaLabel, modifiedAriaLabel]: [string, string]) {
      // Monaco takes these only as an update, though its types offer them only at creation.
      const labels: editor.IDiffEditorConstructionOptions = { originalAriaLabel, modifiedAriaLabel }
      diff.updateOptions(labels)
    },
    dispose() {
      show()
      diff.dispose()
    },
  }
})

watchEffect(() => widget.value?.name(props.names))
watchEffect(() => widget.value?.show([textOf(props.before), textOf(props.after)]))
</script>

<template>
  <div class="diff">
    <b v-for="(name, at) in names" :key="at" class="small">{{ name }}</b>
    <div ref="frame" class="monaco" :aria-busy="!widget" />
  </div>
</template>

<style scoped>
.diff {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  min-width: 0;
  min-height: 0;
}
b {
  padding: var(--space-1) var(--space-3);
  background: var(--sunken);
}
.monaco {
  grid-column: 1 / -1;
}
</style>
