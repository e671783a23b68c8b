import { protocol } from 'electron'
import { pageFile } from '#host/server/page'

const SCHEME = 'osmark'
export const PAGE_URL = `${SCHEME}://app/`

export function isOwnUrl(url: string | undefined): boolean {
  return url?.startsWith(PAGE_URL) ?? false
}

/** Before `ready`. IndexedDB and workers need a standard, secure origin. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

export function servePage(root: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    if (!isOwnUrl(url)) return new Response(null, { status: 404 })
    const { body, ...init } = await pageFile(root, new URL(url).pathname)
    return new Response(body, init)
  })
}
