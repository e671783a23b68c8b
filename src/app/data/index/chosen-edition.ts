import { useLocalStorage } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { FIRST_VERSION } from '#core/model/edition'
import { withHeldOut, type ScoreSheet } from '#core/scoring/sheet'
import type { IndexHeader } from '#core/views/index-header'
import type { StampedRow } from '#host/contract/index-feed'

function isSame({ cases: a, ...headerA }: ScoreSheet, { cases: b, ...headerB }: ScoreSheet) {
  return (
    a.length === b.length &&
    sameContent(headerA, headerB) &&
    a.every((entry, at) => sameContent(entry, b[at]))
  )
}

/** The edition that the member chose in the shell, with its rows: every screen and count follows it. */
export function useChosenEdition(
  seat: string,
  header: Ref<IndexHeader>,
  allRows: Ref<StampedRow[]>,
) {
  const bySeat = useLocalStorage<Record<string, string>>(
    'osmark.edition',
    {},
    { listenToStorageChanges: false },
  )
  const editions = computed(() => header.value.editions)
  const edition = computed(() => {
    const named = (version?: string) => editions.value.find((one) => one.version === version)
    const withCases = editions.value.findLast(({ version }) =>
      allRows.value.some((row) => row.sheet.version === version),
    )
    const first = { version: FIRST_VERSION, pack: header.value.pack, frozen: undefined }
    return named(bySeat.value[seat]) ?? withCases ?? editions.value.at(-1) ?? first
  })
  const version = computed(() => edition.value.version)
  const rows = computed(() => allRows.value.filter(({ sheet }) => sheet.version === version.value))
  return {
    editions,
    version,
    rows,
    pack: computed(() => edition.value.pack),
    frozen: computed(() => edition.value.frozen),
    choose: (chosen: string) => void (bySeat.value[seat] = chosen),
    // The index changes for much that is not a score, and each new sheet costs a new computation.
    sheet: computed((before?: ScoreSheet): ScoreSheet => {
      const { editions, heldOutLater, ...shared } = header.value
      const cases = withHeldOut(
        rows.value.map((row) => row.sheet),
        heldOutLater,
      )
      const sheet = { ...shared, pack: edition.value.pack, cases }
      return before && isSame(before, sheet) ? before : sheet
    }),
  }
}
