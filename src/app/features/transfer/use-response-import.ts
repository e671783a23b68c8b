import { watchDebounced } from '@vueuse/core'
import { computed, reactive, ref, shallowRef } from 'vue'
import type { Mapping } from '#core/io/responses/fields'
import { sameContent } from '#core/lib/text/fingerprint'
import type { ResponsesPreview } from '#host/contract/tables'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import { useAction } from '#app/ui/use-action'
import { responseImport } from './response-import.phrases'

const EXTENSIONS = ['xlsx', 'csv', 'tsv', 'txt', 'jsonl', 'ndjson', 'json', 'eval']

/** The chosen file, the mapping as the user corrects it, its preview, and the import itself. */
export function useResponseImport() {
  const { version } = useIndex()
  const path = ref<string>()
  // Apart from the preview, so that the list of sheets keeps the focus while another is read.
  const sheets = shallowRef<string[]>([])
  const sheet = ref<string>()
  const preview = shallowRef<ResponsesPreview>()
  const mapping = shallowRef<Mapping>()
  const imported = ref<number>()
  const isCurrent = computed(
    () => !!preview.value && sameContent(mapping.value, preview.value.mapping),
  )

  const open = useAction(async (chosen: string) => {
    if (chosen !== path.value) [sheets.value, sheet.value] = [[], undefined]
    path.value = chosen
    preview.value = mapping.value = imported.value = check.error = confirm.error = undefined
    let asked, answer
    // The arrow keys may move on to another sheet while this one is being read.
    do {
      asked = sheet.value
      answer = await host.tables.previewResponses({ path: chosen, sheet: asked, version })
    } while (asked !== sheet.value)
    preview.value = answer
    mapping.value = answer.mapping
    sheets.value = answer.sheets
    sheet.value = answer.sheet
  })

  const request = () => ({
    path: path.value ?? '',
    version,
    sheet: preview.value?.sheet,
    mapping: mapping.value,
  })

  const check = useAction(async () => {
    // The mapping may change again while the file is being read.
    for (let asked: Mapping | undefined; mapping.value && mapping.value !== asked;) {
      asked = mapping.value
      const answer = await host.tables.previewResponses(request())
      if (mapping.value === asked) preview.value = answer
    }
  })
  watchDebounced(mapping, () => isCurrent.value || check.run(), { debounce: 300 })

  const confirm = useAction(async () => {
    imported.value = (await host.tables.importResponses(request())).added
    path.value = preview.value = mapping.value = undefined
  })

  return reactive({
    path,
    sheets,
    sheet,
    preview,
    mapping,
    imported,
    isCurrent,
    open,
    confirm,
    error: computed(() => open.error ?? check.error ?? confirm.error),
    isReading: computed(() => open.busy || check.busy),
    /** After the file was mended. Its columns may have moved, so they are guessed again if they did. */
    async readAgain() {
      const before = { titles: titlesOf(preview.value), ...request() }
      await open.run(before.path)
      if (!before.mapping || !mapping.value) return
      const { columns } = sameContent(before.titles, titlesOf(preview.value))
        ? before.mapping
        : mapping.value
      mapping.value = { ...before.mapping, columns }
    },
    async choose() {
      const title = t(responseImport.choose)
      const chosen = await pickPath({ kind: 'file', title, extensions: EXTENSIONS })
      if (chosen) await open.run(chosen)
    },
  })
}

const titlesOf = (preview?: ResponsesPreview) => preview?.columns.map(({ title }) => title) ?? []
