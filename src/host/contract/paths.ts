export interface PathRequest {
  kind: 'folder' | 'file'
  title: string
  /** For a file: endings without the dot. */
  extensions?: string[]
}

export interface FolderListing {
  path: string
  parent?: string
  entries: { name: string; path: string; isFolder: boolean }[]
}

export interface PathsApi {
  /** Takes the next file that the user opened with Osmark from outside it. The Host may use it. */
  nextOpened(): Promise<string | undefined>
  /** These three are the picker of a window with no native dialogs. Under Electron they are refused. */
  list(folder?: string): Promise<FolderListing>
  /** Gives its path. */
  makeFolder(parent: string, name: string): Promise<string>
  /** Lets the Host use this path, creating it if it is a new folder. Returns it in full. */
  pick(path: string, kind: PathRequest['kind']): Promise<string>
}
