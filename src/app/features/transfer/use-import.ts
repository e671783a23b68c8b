import { computed, reactive, ref, shallowRef } from 'vue'
import { sumOf } from '#core/lib/collections'
import type { PathRequest } from '#host/contract/paths'
import type { ImportPreview } from '#host/contract/transfer'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useAction } from '#app/ui/use-action'

/** The chosen folders and zips, their preview, and the import itself. */
export function useImport() {
  const paths = shallowRef<string[]>([])
  const preview = shallowRef<ImportPreview>()
  const replace = ref(false)
  const imported = ref<number>()

  const countIn = ({ tally }: ImportPreview) =>
    sumOf(Object.values(tally), ({ added, changed }) => added + (replace.value ? changed : 0))

  const check = useAction(async (chosen: string[]) => {
    paths.value = chosen
    preview.value = imported.value = undefined
    replace.value = false
    if (chosen.length) preview.value = await host.transfer.previewImport(chosen)
  })

  const confirm = useAction(async () => {
    imported.value = countIn(await host.transfer.import(paths.value, replace.value))
    paths.value = []
    preview.value = undefined
  })

  return reactive({
    paths,
    preview,
    replace,
    imported,
    check,
    confirm,
    count: computed(() => (preview.value ? countIn(preview.value) : 0)),
    busy: computed(() => check.busy || confirm.busy),
    async add(request: PathRequest) {
      const path = await pickPath(request)
      if (path) await check.run([...new Set([...paths.value, path])])
    },
    remove: (path: string) => check.run(paths.value.filter((other) => other !== path)),
  })
}
