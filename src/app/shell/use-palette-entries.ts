import {
  CircleQuestionMark,
  CornerDownRight,
  FileText,
  Info,
  Keyboard,
  Languages,
  LockKeyhole,
  LogOut,
  Stethoscope,
  SunMoon,
} from '@lucide/vue'
import { computed, type Component, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { LANGUAGES } from '#core/lib/text/message'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { language, LANGUAGE_NAMES, t } from '#app/ui/language'
import { about } from './about/about.phrases'
import { appearance, APPEARANCES } from './appearance'
import { declared, showAbout, showCheck, showHelp, showKeys } from './guidance'
import { keyLabel } from './key-label'
import { casePath } from './links'
import type { Searchable } from './palette-search'
import { screensFor, type Command } from './screens'
import { palette, shell } from './shell.phrases'

export interface PaletteEntry extends Searchable {
  icon: Component
  run(): unknown
}

/** All that this member may go to or do. Cases come from the index, which holds only their own view. */
export function usePaletteEntries(): ComputedRef<PaletteEntry[]> {
  const router = useRouter()
  const workspace = useWorkspace()
  const index = useIndex()

  const entry = (icon: Component, name: string, run: () => unknown, detail = '') => ({
    icon,
    name,
    run,
    detail,
  })

  const offer = (commands: Command[], icon: Component, detail: string) =>
    commands
      .filter(({ roles }) => !roles || workspace.can(...roles))
      .map((command) => {
        const run = 'to' in command ? () => router.push(command.to) : command.run
        return entry(icon, t(command.name), run, detail)
      })

  function cases() {
    const families = new Map(index.pack.families.map(({ key, name }) => [key, t(name)]))
    const manyEditions = index.editions.length > 1
    return index.allRows
      .filter(({ authoring }) => authoring.readable)
      .map(({ key, sheet }) =>
        entry(
          FileText,
          sheet.id,
          () => router.push(casePath(key)),
          [families.get(sheet.family), manyEditions && sheet.version].filter(Boolean).join(' · '),
        ),
      )
  }

  const settings = () => [
    entry(CircleQuestionMark, t(shell.help), showHelp, 'F1'),
    entry(Keyboard, t(shell.keys), showKeys, keyLabel('Ctrl+/')),
    ...LANGUAGES.filter((other) => other !== language.value).map((other) =>
      entry(Languages, LANGUAGE_NAMES[other], () => (language.value = other), t(shell.language)),
    ),
    ...APPEARANCES.filter((other) => other !== appearance.value).map((other) =>
      entry(SunMoon, t(shell[other]), () => (appearance.value = other), t(shell.appearance)),
    ),
    entry(Stethoscope, t(shell.check), showCheck),
    entry(Info, t(about.title), showAbout),
    entry(LockKeyhole, t(shell.switchMember), workspace.lock),
    entry(LogOut, t(shell.closeWorkspace), workspace.close),
  ]

  return computed(() => {
    const screens = screensFor(workspace.member)
    const here = [...declared.commands].flatMap((commands) => commands())
    return [
      ...offer(here, CornerDownRight, t(palette.here)),
      ...screens.flatMap(({ name, icon, routes }) =>
        offer([{ name, to: routes[0].path }], icon, ''),
      ),
      ...screens.flatMap(({ name, icon, commands = [] }) => offer(commands, icon, t(name))),
      ...settings(),
      ...cases(),
    ]
  })
}
