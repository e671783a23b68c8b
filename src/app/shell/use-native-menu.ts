import { useRouter } from 'vue-router'
import type { MenuCommand } from '#host/contract/desktop'
import { useWorkspace } from '#app/data/workspace'
import { showFailure } from '#app/ui/toasts'
import { showAbout, showCheck, showHelp, showKeys, showPalette } from './guidance'

/** Carries out the commands of Electron's menu. */
export function useNativeMenu(): void {
  const router = useRouter()
  const workspace = useWorkspace()
  const commands: Record<MenuCommand, () => unknown> = {
    import: () => router.push('/files/import'),
    export: () => router.push('/files/export'),
    lock: workspace.lock,
    close: workspace.close,
    palette: showPalette,
    help: showHelp,
    keys: showKeys,
    check: showCheck,
    about: showAbout,
  }
  window.osmark?.onMenu((command) => void Promise.resolve(commands[command]()).catch(showFailure))
}
