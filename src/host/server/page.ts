import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { isContainedPath } from '#core/lib/formats/files'

// Monaco writes its own style elements and data: images; nothing else is relaxed.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
}

export interface PageFile {
  status: number
  headers: Record<string, string>
  body: Uint8Array<ArrayBuffer>
}

/** A file of the built page, as both windows serve it. `root` is the package's folder. */
export async function pageFile(root: string, pathname: string): Promise<PageFile> {
  const path = pathname.slice(1) || 'index.html'
  const type = TYPES[extname(path)]
  const body =
    type && isContainedPath(path)
      ? await readFile(join(root, 'out/renderer', path)).catch(() => undefined)
      : undefined
  return {
    status: body ? 200 : 404,
    headers: {
      'Content-Type': type ?? 'text/plain',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
      'Cache-Control': 'no-cache',
    },
    body: new Uint8Array(body ?? []),
  }
}
