import { onScopeDispose, shallowRef, watch } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { emptyBenchmark } from '#core/model/benchmark'
import { indexHeader } from '#core/views/index-header'
import { SHIPPED } from '#rubrics/shipped'
import type { StampedRow } from '#host/contract/index-feed'
import { showFailure } from '#app/ui/toasts'
import { connection, hostFor } from '../host/client'
import { defineMemberStore } from '../member-store'
import { useChosenEdition } from './chosen-edition'
import { IndexDatabase, type StoredIndex } from './database'

/** The index that lists, queues and statistics read. It follows the journal by itself. */
export const useIndex = defineMemberStore('index', () => {
  const { seat } = connection
  const host = hostFor(() => seat)
  const database = seat ? new IndexDatabase(seat) : undefined
  /** Of every edition. */
  const allRows = shallowRef<StampedRow[]>([])
  const header = shallowRef(indexHeader(emptyBenchmark(SHIPPED)))
  const ready = shallowRef(false)
  /** Names the state of the journal that the rows show. */
  const mark = shallowRef<string>()
  /** The stored index was missing, unreadable or behind when this member came in. */
  const mended = shallowRef(false)
  let held: StoredIndex | undefined
  let syncing: Promise<unknown> = Promise.resolve()

  function show(index: StoredIndex) {
    const same = (row: StampedRow, at: number) => row === allRows.value[at]
    if (index.rows.length !== allRows.value.length || !index.rows.every(same))
      allRows.value = index.rows
    if (!sameContent(header.value, index.header)) header.value = index.header
    mark.value = index.mark
    ready.value = true
  }

  /** Shows the stored index at once if nothing has been written since it was made. */
  async function open() {
    const [stored, latest] = await Promise.all([database?.read(), host.index.mark()])
    held = stored
    if (stored?.mark === latest) show(stored)
  }

  async function follow() {
    if (!seat || seat !== connection.seat) return
    const isFirst = !ready.value
    if (isFirst) await open()

    const before = held?.rows ?? []
    const { changed: sent, ...cover } = await host.index.since(
      Object.fromEntries(before.map((row) => [row.key, row.stamp])),
    )
    if (isFirst) mended.value = sent.length > 0
    const byKey = new Map(before.map((row) => [row.key, row]))
    const changed = sent.map((row) => ({ ...byKey.get(row.key), ...row }) as StampedRow)
    for (const row of changed) byKey.set(row.key, row)
    const from = held?.mark
    held = { ...cover, rows: cover.keys.flatMap((key) => byKey.get(key) ?? []) }
    show(held)
    await database?.write(held, changed, from)
  }

  /** Resolves once the rows reflect every call made so far. */
  function sync(): Promise<void> {
    const done = syncing.then(follow)
    syncing = done.catch(() => undefined)
    return done
  }

  watch(
    () => connection.revision,
    () => sync().catch(showFailure),
    { immediate: true },
  )
  onScopeDispose(() => database?.close())

  return {
    allRows,
    ...useChosenEdition(seat ?? '', header, allRows),
    sync,
    mark,
    mended,
    ready,
  }
})
