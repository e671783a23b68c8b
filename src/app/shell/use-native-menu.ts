import { useRouter } from 'vue-router'
import type { MenuCommand } from '#host/contract/desktop'
import { showFailure } from '#app/ui/toasts'
import { useWorkspace } from '#app/workspace/store'

/** Carries out the commands of Electron's menu. */
export function useNativeMenu(): void {
  const router = useRouter()
  const workspace = useWorkspace()
  const commands: Record<MenuCommand, () => Promise<unknown>> = {
    import: () => router.push('/files/import'),
    export: () => router.push('/files/export'),
    lock: workspace.lock,
    close: workspace.close,
  }
  window.osmark?.onMenu((command) => void commands[command]().catch(showFailure))
}
