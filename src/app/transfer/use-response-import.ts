import { watchDebounced } from '@vueuse/core'
import { computed, reactive, ref, shallowRef } from 'vue'
import type { Mapping } from '#core/responses/fields'
import { sameContent } from '#core/text/fingerprint'
import type { ResponsesPreview, ResponsesRequest } from '#host/contract/tables'
import { host } from '#app/host/client'
import { pickPath } from '#app/host/pick-path'
import { t } from '#app/language'
import { responseImport } from '#app/locales/response-import'
import { useAction } from '#app/ui/use-action'

const EXTENSIONS = ['xlsx', 'csv', 'tsv', 'txt', 'jsonl', 'ndjson', 'json']

/** The chosen file, the mapping as the user corrects it, its preview, and the import itself. */
export function useResponseImport() {
  const path = ref<string>()
  const preview = shallowRef<ResponsesPreview>()
  const mapping = shallowRef<Mapping>()
  const imported = ref<number>()
  const isCurrent = computed(
    () => !!preview.value && sameContent(mapping.value, preview.value.mapping),
  )

  const open = useAction(async (request: ResponsesRequest) => {
    path.value = request.path
    preview.value = mapping.value = imported.value = check.error = undefined
    preview.value = await host.tables.previewResponses(request)
    mapping.value = preview.value.mapping
  })

  const request = () => ({
    path: path.value ?? '',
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
      await open.run({ path: before.path, sheet: before.sheet })
      if (!before.mapping || !mapping.value) return
      const { columns } = sameContent(before.titles, titlesOf(preview.value))
        ? before.mapping
        : mapping.value
      mapping.value = { ...before.mapping, columns }
    },
    async choose() {
      const title = t(responseImport.choose)
      const chosen = await pickPath({ kind: 'file', title, extensions: EXTENSIONS })
      if (chosen) await open.run({ path: chosen })
    },
  })
}

const titlesOf = (preview?: ResponsesPreview) => preview?.columns.map(({ title }) => title) ?? []
