<script setup lang="ts">
import type { editor } from 'monaco-editor/editor'
import { computed, useTemplateRef, watchEffect } from 'vue'
import { compareRevisions, type Comparison, type Side } from '#core/features/authoring/comparison'
import type { CaseContent } from '#core/model/case.schema'
import { useIndex } from '#app/data/index/store'
import { language, t } from '#app/ui/language'
import { historyPhrases } from '../editor.phrases'
import { useMonaco } from './use-monaco'

const props = defineProps<{
  before: CaseContent
  after: CaseContent
  names: [string, string]
  /** With a frame and a height of its own, as in a dialog. */
  boxed?: boolean
}>()

const index = useIndex()
const comparison = computed(() =>
  compareRevisions(index.pack, props.before, props.after, language.value),
)

const widget = useMonaco(useTemplateRef('frame'), ({ editor, OPTIONS, Range }, element) => {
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
    // Prose, in the page's own type. Only this strategy can wrap letters of unequal width.
    fontFamily: getComputedStyle(element).fontFamily,
    wrappingStrategy: 'advanced',
    lineHeight: 20,
    matchBrackets: 'never',
    renderIndicators: false,
    renderLineHighlight: 'none',
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
  })
  let shown: ReturnType<typeof diff.createViewModel> | undefined
  // A change far down a long part must not go unseen.
  diff.onDidUpdateDiff(() => {
    const [first] = diff.getLineChanges() ?? []
    if (first) diff.revealLineInCenterIfOutsideViewport(first.modifiedStartLineNumber)
  })

  function modelOf({ text, headings }: Side) {
    const model = editor.createModel(text)
    const options = { inlineClassName: 'part-name', inlineClassNameAffectsLetterSpacing: true }
    model.deltaDecorations(
      [],
      headings.map((line) => ({
        range: new Range(line, 1, line, model.getLineMaxColumn(line)),
        options,
      })),
    )
    return model
  }

  function show(sides?: Comparison) {
    const old = shown
    shown =
      sides &&
      diff.createViewModel({ original: modelOf(sides.before), modified: modelOf(sides.after) })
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
watchEffect(() => widget.value?.show(comparison.value))
</script>

<template>
  <div class="diff" :class="{ boxed }">
    <b v-for="(name, at) in names" :key="at" class="small">{{ name }}</b>
    <div ref="frame" class="monaco" :aria-busy="!widget" />
    <div v-if="comparison.differs" class="small muted note">
      {{ t(historyPhrases.onlyChanges) }}
    </div>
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
.boxed {
  flex: none;
  height: max(46vh, 200px);
  border: 1px solid var(--line);
}
b,
.note {
  padding: var(--space-1) var(--space-3);
  background: var(--sunken);
}
.monaco,
.note {
  grid-column: 1 / -1;
}
.monaco :deep(.part-name) {
  font-weight: 600;
}
</style>
