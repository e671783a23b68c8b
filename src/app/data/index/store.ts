import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { emptyBenchmark } from '#core/model/benchmark'
import { indexHeader } from '#core/views/index-rows'
import { SHIPPED } from '#rubrics/shipped'
import type { StampedRow } from '#host/contract/index-feed'
import { showFailure } from '#app/ui/toasts'
import { connection, hostFor } from '../host/client'
import { useChosenEdition } from './chosen-edition'
import { IndexDatabase, type StoredIndex } from './database'

/** The index that lists, queues and statistics read. It follows the journal by itself. */
export const useIndex = defineStore('index', () => {
  /** Of every edition. */
  const allRows = shallowRef<StampedRow[]>([])
  const header = shallowRef(indexHeader(emptyBenchmark(SHIPPED)))
  /** Whose rows these are. Screens show only once it is the current seat. */
  const seat = shallowRef<string>()
  /** The stored index was missing, unreadable or behind when this member came in. */
  const mended = shallowRef(false)
  let database: IndexDatabase | undefined
  let held: StoredIndex | undefined
  let syncing: Promise<unknown> = Promise.resolve()

  let early: { seat: string; stored: Promise<StoredIndex | undefined> } | undefined

  /** Reads a seat's stored index while its passphrase is checked. Nothing is shown before that. */
  async function readingAhead(next: string, unlock: () => Promise<unknown>) {
    const own = new IndexDatabase(next)
    early = { seat: next, stored: own.read().finally(() => own.close()) }
    await unlock().catch((error: unknown) => {
      early = undefined
      throw error
    })
  }

  function show(index: StoredIndex, current: string) {
    const same = (row: StampedRow, at: number) => row === allRows.value[at]
    if (index.rows.length !== allRows.value.length || !index.rows.every(same))
      allRows.value = index.rows
    if (!sameContent(header.value, index.header)) header.value = index.header
    seat.value = current
  }

  /** Shows the stored index at once if nothing has been written since it was made. */
  async function open(current: string | undefined) {
    database?.close()
    database = current ? new IndexDatabase(current) : undefined
    held = seat.value = undefined
    allRows.value = []
    if (!current) return
    const reading = early?.seat === current ? early.stored : database?.read()
    early = undefined
    const [stored, mark] = await Promise.all([reading, hostFor(() => current).index.mark()])
    held = stored
    if (stored?.mark === mark) show(stored, current)
  }

  async function follow() {
    const current = connection.seat
    const isFirst = current !== seat.value
    if (isFirst) await open(current)
    if (!current) return

    const before = held?.rows ?? []
    const { changed, ...cover } = await hostFor(() => current).index.since(
      Object.fromEntries(before.map((row) => [row.key, row.stamp])),
    )
    if (isFirst) mended.value = changed.length > 0
    const byKey = new Map([...before, ...changed].map((row) => [row.key, row]))
    const from = held?.mark
    held = { ...cover, rows: cover.keys.flatMap((key) => byKey.get(key) ?? []) }
    show(held, current)
    await database?.write(held, changed, from)
  }

  /** Resolves once the rows reflect every call made so far. */
  function sync(): Promise<void> {
    const done = syncing.then(follow)
    syncing = done.catch(() => undefined)
    return done
  }

  watch(
    () => [connection.seat, connection.revision],
    () => sync().catch(showFailure),
    { immediate: true },
  )

  return {
    allRows,
    ...useChosenEdition(seat, header, allRows),
    sync,
    readingAhead,
    mended,
    ready: computed(() => !!seat.value && seat.value === connection.seat),
  }
})
