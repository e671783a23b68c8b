import type { Component } from 'vue'
import type { RouteLocationRaw, RouteRecordRaw } from 'vue-router'
import { hasRole } from '#core/journal/members'
import { message, type Message, type Phrase } from '#core/lib/text/message'
import type { Member, Role } from '#core/model/member.schema'
import type { IndexRow } from '#core/views/index-rows'
import type { Term } from '#app/ui/term'

/** Something that waits for the member. Home lists it, and the rail counts it. */
export interface Todo {
  count: number
  text: Message
  to: RouteLocationRaw
}

export function todo(phrase: Phrase, count: number, to: RouteLocationRaw): Todo {
  return { count, text: message(phrase, { count }), to }
}

/** What F1 says about a screen. */
export interface Help {
  /** What it is for, in a sentence or two. */
  about: Phrase
  /** How its main job is done, in order. */
  steps?: Phrase[]
  terms?: Term[]
}

/** A block of the sheet of keys. A key is written as `Ctrl+Enter`, `Space`, `↑` or `Q`. */
export interface KeyGroup {
  title: Phrase
  rows: { keys: string[]; does: Phrase }[]
  note?: Phrase
}

/** An entry of the command palette. It goes `to` a place, or it `run`s. */
export type Command = {
  name: Phrase | Message
  /** Who sees it, of those who see its screen. Absent means all of them. */
  roles?: Role[]
} & ({ to: RouteLocationRaw } | { run(): unknown })

/** A section of the app. Each screen's folder exports one from its `screen.ts`. */
export interface Screen {
  name: Phrase
  icon: Component
  /** Its place in the rail, which follows the committee's work. */
  order: number
  /** It is the workspace's upkeep, and is listed under “More”. */
  isUpkeep?: boolean
  /** The path of a section that has it as a tab, and takes its place in the rail. */
  within?(): string | undefined
  /** Who uses it. Absent means everyone. */
  roles?: Role[]
  /** The rail links to the first, and the others lie under its path. */
  routes: [RouteRecordRaw, ...RouteRecordRaw[]]
  /** A page of its own whose work may bring in an edition. Every other starts again with a new one. */
  spansEditions?: string
  /** Background work that spares its first visit a wait. It starts once, when the window is idle. */
  prepare?(): Promise<void>
  help: Help
  keys?: KeyGroup[]
  /** What the palette offers from anywhere, besides the screen itself. */
  commands?: Command[]
  tasks?(rows: IndexRow[], member: Member): Todo[]
}

/** The routes of a screen with `ScreenTabs`. It opens on the first, and gets `tab` as a prop. */
export function tabRoutes(
  path: string,
  tabs: readonly string[],
  component: () => Promise<Component>,
): Screen['routes'] {
  return [
    { path, redirect: `${path}/${tabs[0]}` },
    { path: `${path}/:tab(${tabs.join('|')})`, component, props: true },
  ]
}

export const SCREENS: Screen[] = []

/** The shell imports no feature: it is handed their screens before anything is drawn. */
export function addScreens(screens: Screen[]): void {
  SCREENS.push(...screens)
  SCREENS.sort((a, b) => a.order - b.order)
}

export function screensFor(member: Member | undefined): Screen[] {
  return member ? SCREENS.filter(({ roles }) => !roles || hasRole(member, ...roles)) : []
}

export function screenAt(path: string): Screen | undefined {
  return SCREENS.find(
    ({ routes: [first] }) => path === first.path || path.startsWith(`${first.path}/`),
  )
}

/** The rail's entry for a path. */
export function sectionAt(path: string): Screen | undefined {
  return screenAt(screenAt(path)?.within?.() ?? path)
}
