import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { hasRole } from '#core/journal/members'
import { sameContent } from '#core/lib/text/fingerprint'
import type { Role } from '#core/model/member.schema'
import { seatOf } from '#host/contract/wire'
import type { WorkspaceState } from '#host/contract/workspace'
import { useDrafts } from './drafts'
import { connection, host } from './host/client'
import { steady } from './steady'

/** Which workspace is open, and for whom. */
export const useWorkspace = defineStore('workspace', () => {
  const state = shallowRef<WorkspaceState>()
  const open = computed(() => state.value?.open)
  const member = steady(() => open.value?.member)
  let asked = 0
  let changing = 0
  let polling = false

  function show(next: WorkspaceState) {
    if (!sameContent(state.value, next)) state.value = next
    connection.seat = open.value && seatOf(open.value.id, open.value.member.id)
    connection.unseated = false
  }

  async function refresh() {
    asked++
    show(await host.workspace.state())
  }

  /** A refresh that gives way to any other, and to a change under way. It never fails. */
  async function poll() {
    if (polling || changing) return
    const turn = asked
    polling = true
    const next = await host.workspace.state().catch(() => undefined)
    polling = false
    if (next && turn === asked && !changing) show(next)
  }

  /** Runs a call that changes the workspace, whether or not all that was typed could be saved. */
  async function force(action: () => Promise<unknown>) {
    changing++
    try {
      await action()
      await refresh()
    } finally {
      changing--
    }
  }

  /** Runs a call that changes the member or the workspace, once all that was typed is saved. */
  async function change(action: () => Promise<unknown>) {
    if (open.value) await useDrafts().flush()
    await force(action)
  }

  watch(
    () => connection.unseated,
    (unseated) => unseated && refresh(),
  )

  return {
    state,
    open,
    member,
    refresh,
    poll,
    force,
    change,
    can: (...roles: Role[]) => !!member.value && hasRole(member.value, ...roles),
    lock: () => change(() => host.workspace.lock()),
    close: () => change(() => host.workspace.select()),

    /** A change after which every screen must start again, though the member is the same. */
    replace: (action: () => Promise<unknown>) =>
      change(async () => {
        await action()
        connection.seat = undefined
      }),
  }
})
