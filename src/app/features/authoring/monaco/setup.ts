import { editor, languages, MarkerSeverity, Range } from 'monaco-editor/editor'
import EditorWorker from 'monaco-editor/editor/editor.worker?worker'
import 'monaco-editor/features/bracketMatching/register'
import 'monaco-editor/features/clipboard/register'
import 'monaco-editor/features/codeEditor/register'
import 'monaco-editor/features/codicon/register'
import 'monaco-editor/features/diffEditor/register'
import 'monaco-editor/features/find/register'
import 'monaco-editor/features/gotoError/register'
import 'monaco-editor/features/hover/register'
import 'monaco-editor/features/linesOperations/register'
import 'monaco-editor/features/wordOperations/register'
import 'monaco-editor/languages/definitions/markdown/register'
import { watchEffect, effectScope } from 'vue'
import { isDark } from '#app/shell/appearance'

self.MonacoEnvironment = { getWorker: () => new EditorWorker() }

// Colours only. The diagnostics are our own validators', so Monaco's JSON service is left out.
languages.register({ id: 'json' })
languages.setMonarchTokensProvider('json', {
  tokenizer: {
    root: [
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'string.key'],
      [/"(?:[^"\\]|\\.)*"?/, 'string.value'],
      [/-?\d+(?:\.\d+)?/, 'number'],
    ],
  },
})
languages.setLanguageConfiguration('json', {
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
})

// Monaco takes no CSS variables: these are the dark `--surface` and `--muted`.
editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [],
  colors: { 'editor.background': '#1a1f26', 'editorLineNumber.foreground': '#9eabba' },
})
effectScope(true).run(() => watchEffect(() => editor.setTheme(isDark.value ? 'dark' : 'vs')))

export const OPTIONS = {
  automaticLayout: true,
  wordWrap: 'on',
  // Monaco's own list would break 4.150 and 115,0 in two.
  wordWrapBreakAfterCharacters: ' \t',
  wrappingIndent: 'same',
  // Tab moves on, as everywhere else, so that the keyboard is never trapped.
  tabFocusMode: true,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false },
  renderFinalNewline: 'on',
  fontSize: 13,
  lineNumbersMinChars: 3,
  padding: { top: 8 },
  fixedOverflowWidgets: true,
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
} satisfies editor.IEditorOptions

export { editor, MarkerSeverity, Range }
