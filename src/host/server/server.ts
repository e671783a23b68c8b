import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { pageFile } from './page'

const LOOPBACK = '127.0.0.1'

export interface Loopback {
  server: Server
  port: number
  /** The page's address, with this launch's token. */
  address: string
}

/** Serves the built page, and the Host under `/host/`. Port 0 takes any free one. */
export async function serveOnLoopback(
  root: string,
  call: (json: string) => Promise<string>,
  port: number,
): Promise<Loopback> {
  const token = randomBytes(32).toString('base64url')
  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.destroy())
  })

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { host, origin, authorization } = request.headers
    const own = `${LOOPBACK}:${request.socket.localPort}`
    // Another name that resolves here, or another site's page, is not our window.
    if (host !== own || (origin !== undefined && origin !== `http://${own}`))
      return response.writeHead(403).end()
    const { pathname } = new URL(request.url ?? '/', `http://${own}`)
    if (!/^\/host(\/|$)/.test(pathname)) {
      const { status, headers, body } = await pageFile(root, pathname)
      return response.writeHead(status, headers).end(body)
    }
    if (!sameSecret(authorization ?? '', `Bearer ${token}`)) return response.writeHead(401).end()
    if (request.method !== 'POST' || pathname !== '/host/call') return response.writeHead(404).end()
    const reply = await call(await text(request))
    // Replies hold golds: the browser must keep none in its profile.
    return response
      .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
      .end(reply)
  }

  await once(server.listen(port, LOOPBACK), 'listening')
  const bound = (server.address() as AddressInfo).port
  return { server, port: bound, address: `http://${LOOPBACK}:${bound}/?token=${token}` }
}

function sameSecret(given: string, expected: string) {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}
