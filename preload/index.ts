import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS, type DesktopBridge, type MenuCommand } from '#host/contract/desktop'

const bridge: DesktopBridge = {
  call: (json) => ipcRenderer.invoke(CHANNELS.call, json),
  pickPath: (request) => ipcRenderer.invoke(CHANNELS.pickPath, request),
  setLanguage: (language) => void ipcRenderer.invoke(CHANNELS.language, language),
  // A listener never gets the IPC event, which would hand the page `ipcRenderer` itself.
  onMenu: (listener) =>
    void ipcRenderer.on(CHANNELS.menu, (_, command: MenuCommand) => listener(command)),
  onFileOpened: (listener) => void ipcRenderer.on(CHANNELS.fileOpened, () => listener()),
}

contextBridge.exposeInMainWorld('osmark', bridge)
