/** The last part of a path, on any system. */
export function fileName(path: string): string {
  return path.replace(/^.*[/\\]/, '')
}
