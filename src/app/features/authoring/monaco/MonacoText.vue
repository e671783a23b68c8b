<script setup lang="ts">
import { useTemplateRef, watchEffect } from 'vue'
import type { Diagnostic } from '#core/features/authoring/source'
import { t } from '#app/ui/language'
import { useMonaco } from './use-monaco'

const props = defineProps<{
  text: string
  syntax: 'markdown' | 'json'
  label: string
  diagnostics: Diagnostic[]
  readonly?: boolean
}>()
const emit = defineEmits<{ edit: [text: string] }>()

const widget = useMonaco(useTemplateRef('frame'), (monaco, element) => {
  const code = monaco.editor.create(element, {
    ...monaco.OPTIONS,
    value: props.text,
    language: props.syntax,
    tabSize: 2,
  })
  code.getModel()?.setEOL(monaco.editor.EndOfLineSequence.LF)
  code.onDidChangeModelContent(({ isFlush }) => isFlush || emit('edit', code.getValue()))
  return { monaco, code, dispose: () => code.dispose() }
})

watchEffect(() =>
  widget.value?.code.updateOptions({ readOnly: props.readonly, ariaLabel: props.label }),
)

watchEffect(() => {
  const { text, diagnostics } = props
  const model = widget.value?.code.getModel()
  if (!widget.value || !model) return
  if (model.getValue() !== text) model.setValue(text)
  const { editor, MarkerSeverity } = widget.value.monaco
  const markers = diagnostics.map(({ start, end, message }) => {
    const [from, to] = [model.getPositionAt(start), model.getPositionAt(end)]
    return {
      severity: MarkerSeverity.Error,
      message: t(message),
      startLineNumber: from.lineNumber,
      startColumn: from.column,
      endLineNumber: to.lineNumber,
      endColumn: to.column,
    }
  })
  editor.setModelMarkers(model, 'osmark', markers)
})

defineExpose({
  goTo(offset: number) {
    const code = widget.value?.code
    const position = code?.getModel()?.getPositionAt(offset)
    if (!code || !position) return
    code.setPosition(position)
    code.revealPositionInCenter(position)
    code.focus()
  },
})
</script>

<template>
  <div ref="frame" class="monaco" :aria-busy="!widget" />
</template>

<style scoped>
.monaco {
  flex: 1;
  min-height: 0;
}
</style>
